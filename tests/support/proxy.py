"""Running nginx with `docs/nginx.conf`, on loopback and out of one folder."""

import shutil
from pathlib import Path

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
_SITE = Path(__file__).resolve().parents[2] / "docs" / "nginx.conf"
_WHOLE = """
daemon off; pid {folder}/nginx.pid; error_log {folder}/error.log; events {{ worker_connections 1024; }}
http {{
    client_body_temp_path {folder}/body; proxy_temp_path {folder}/proxy; fastcgi_temp_path {folder}/fastcgi;
    uwsgi_temp_path {folder}/uwsgi; scgi_temp_path {folder}/scgi;
    {site}
}}
"""


def nginx_command(folder, port, changes):
    """`changes` maps pieces of the file's text to what takes their place."""
    site = _SITE.read_text()
    for old, new in ({"listen 8080": f"listen 127.0.0.1:{port}", "/var/log/nginx": str(folder)} | changes).items():
        assert old in site, old
        site = site.replace(old, new)
    folder.chmod(0o755)  # its workers may run as another user
    (folder / "nginx.conf").write_text(_WHOLE.format(folder=folder, site=site))
    return [NGINX, "-e", str(folder / "error.log"), "-c", str(folder / "nginx.conf")]
