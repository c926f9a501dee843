format: 1

encounters:
  toll-bridge:
    name: The Toll Bridge
    text: Slingers hold the far bank, and they will not come to you.
    difficulty: easy
    map:
      name: The Toll Bridge
      terrain: |
        .....~~.....
        ..o..~~..o..
        ............
        .o...~~...o.
        .....~~.....
        ..o..~~.o...
        ....,~~,....
      starts:
        party: [a3, a4, a2, a5, b3, b5, a1, a6]
        monsters: [i3, k2, k6]
    monsters: [{kind: slinger, at: k4, stays: true}, cutthroat]
    extra: [cutthroat, slinger]
