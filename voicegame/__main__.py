from voicegame.cli.entry import main

raise SystemExit(main())
