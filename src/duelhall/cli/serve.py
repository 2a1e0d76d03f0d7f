"""`duelhall serve`."""

from contextlib import suppress
from typing import Annotated

import typer


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Without it: 8000, or any free port if that is taken.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open the table in your browser. This is what `duelhall` alone does."""
    import threading
    import webbrowser

    from duelhall.home import data_folder
    from duelhall.server.web import serving

    with serving.listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://{serving.HOST}:{listener.getsockname()[1]}/"
        print(f"Duelhall is at {address}\nPress Ctrl+C to stop. Every move is saved.", flush=True)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        serving.serve(listener, data_folder())
