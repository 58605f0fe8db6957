"""What a player does on the page, and what he sees."""

import json
import re

import requests
from playwright.sync_api import expect

_KEPT_REPORT = """async () => {
    const { headings, stored } = await import("./page/storage.js");
    return (await stored((await headings())[0].id)).report;
}"""


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def __call__(self, selector):
        return self.page.locator(selector)

    def offer(self, name, content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self("#files").set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    def open(self, name, content):
        self.offer(name, content)
        expect(self("#source")).to_have_text(name)

    def choose(self, *paths):
        """Picks files from the disk, and waits until the page has done with them."""
        self("#files").set_input_files(paths)
        self.settle()

    def give(self, files):
        """Picks files, given by name, and waits until the page has done with them."""
        self.choose(*({"name": name, "mimeType": "", "buffer": data} for name, data in files.items()))

    def drop(self, *paths):
        """Drags them from the file manager, so that a folder arrives as one."""
        tools = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            tools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
        tools.detach()

    def read_again(self, **settings):
        self.button("Change").click()
        for name, value in settings.items():
            if name == "option":
                self("#reading").get_by_label(value).check()
            else:
                self(f"#reading [name={name}]").select_option(value)
        self.button("Read again").click()

    def take_out(self, name):
        self("#tab-log").click()
        if not self("#file-list").is_visible():
            self.page.get_by_text("The files, in order").click()
        self("#file-list li").filter(has_text=re.compile(f"^{re.escape(name)}")).get_by_role("button").click()

    def reload(self):
        self.page.reload()
        expect(self("#source")).to_be_visible()

    def report(self):
        """The report of the game that was opened last, as the browser keeps it."""
        return self.page.evaluate(_KEPT_REPORT)

    def settle(self):
        expect(self("#progress")).to_have_attribute("hidden", "")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def copied(self, part):
        self(part).get_by_role("button", name="Copy").click()
        expect(self(part)).to_contain_text("Copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def find(self, text):
        self("#find").fill(text)
        self("#find").press("Enter")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def space(self, space):
        return self(f'[data-space="{space}"] .name')

    def unit(self, space, name):
        return self(f'[data-space="{space}"] [data-unit="{name}"]')

    def marked(self, kind):
        return set(self(f'#marks [data-kinds~="{kind}"]').evaluate_all("marks => marks.map(m => m.dataset.at)"))

    def route(self, kind, *spaces):
        return self(f'#routes .{kind}[data-spaces="{" ".join(spaces)}"]')

    def cells(self, table, heading):
        return self(f'{table} tr:has(th:text-is("{heading}")) td')

    def facts(self):
        return requests.get(f"{self.url}v1/map", timeout=60).json()

    def send(self, route, *paths, **fields):
        """The API's own answer about some files."""
        files = [("file", (path.name, path.read_bytes())) for path in paths]
        reply = requests.post(f"{self.url}v1/{route}", files=files, data=fields, timeout=60)
        reply.raise_for_status()
        return reply.json()

    def ask(self, route, **body):
        """The API's own answer, to hold the page to."""
        reply = requests.post(f"{self.url}v1/{route}", json=body, timeout=60)
        reply.raise_for_status()
        return reply.json()
