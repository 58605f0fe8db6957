"""`pog completion`: the script that has a shell complete commands and names."""

import click
from click.shell_completion import get_completion_class

SHELLS = [shell for shell in ("bash", "zsh", "fish", "powershell") if get_completion_class(shell)]


@click.command("completion")
@click.argument("shell", type=click.Choice(SHELLS, case_sensitive=False))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that completes commands and names in a shell.

    Put your shell's line in the file that it reads at its start:

    \b
    ~/.bashrc                   eval "$(pog completion bash)"
    ~/.zshrc                    eval "$(pog completion zsh)"
    ~/.config/fish/config.fish  pog completion fish | source
    $PROFILE                    pog completion powershell | Out-String | Invoke-Expression
    """
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(context.find_root().command, {}, "pog", "_POG_COMPLETE").source())
