from benchmarks.listening.report import main

main()
