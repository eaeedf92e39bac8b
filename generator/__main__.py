"""The `beambook` command starts here."""


def run() -> None:
    try:
        from .interrupts import stopping_at_once

        with stopping_at_once():
            from .cli import main
        main(prog_name="beambook")
    except KeyboardInterrupt:  # it came before click was ready to handle it
        raise SystemExit("Aborted!") from None


if __name__ == "__main__":
    run()
