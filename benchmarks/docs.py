"""How long `/docs` takes to open each route in Chromium: `python -m benchmarks.docs`. Exits with 1 if one is slow."""

import shutil
import sys
import time

from playwright.sync_api import Browser, sync_playwright

from tests.support.calling import serving

AT_MOST_SECONDS = 2
_PATIENCE_MS = 120_000
_DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def opening(browser: Browser, url: str, index: int) -> tuple[str, float, float]:
    """Clicks a route on a fresh page. Returns its path, and the seconds by the clock and of the page's own thread."""
    with browser.new_page() as page:
        page.set_default_timeout(_PATIENCE_MS)
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def worked() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

        page.goto(url)
        route = page.locator(".opblock").nth(index)
        path = route.locator(".opblock-summary-path").get_attribute("data-path") or ""
        page.evaluate(_DRAWN)
        work, began = worked(), time.perf_counter()
        route.locator(".opblock-summary-control").dispatch_event("click")
        route.locator(".responses-table .highlight-code").first.wait_for()
        page.evaluate(_DRAWN)
        return path, time.perf_counter() - began, worked() - work


def main() -> int:
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    slowest = 0.0
    with serving("--quiet") as (_, url), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])
        paths = browser.new_context().request.get(f"{url}/docs/openapi.json").json()["paths"]
        for index in range(len(paths)):
            path, seconds, work = opening(browser, f"{url}/docs/", index)
            print(f"{path:30} {seconds:5.2f} s, of which {work:4.2f} s on the page's thread", flush=True)
            slowest = max(slowest, seconds)
    return int(slowest > AT_MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
