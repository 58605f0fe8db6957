"""The companion page, in a real browser."""
