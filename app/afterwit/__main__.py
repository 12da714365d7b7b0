from afterwit.cli.main import main

main()
