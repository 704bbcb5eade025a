from kwatlab.cli import main

main()
