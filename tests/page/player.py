"""What a player does on the page, and what he sees."""

import json

import requests
from playwright.sync_api import expect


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

    def ask(self, route, **body):
        """The API's own answer, to hold the page to."""
        reply = requests.post(f"{self.url}v1/{route}", json=body, timeout=60)
        reply.raise_for_status()
        return reply.json()
