"""The API. Each file here is a group of routes, with their request and reply types; `shared/` is what they share."""
