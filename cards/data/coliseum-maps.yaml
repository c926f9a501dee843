format: 1

# Every start is as far from the gate as any other.
maps:
  great-ring:
    name: The Great Ring
    text: Raked sand, four broken statues and nowhere to hide.
    modes: [duel, tag-team, riot]
    terrain: |
      ####.......####
      ##...........##
      #.............#
      #.............#
      ....o.....o....
      ...............
      ...............
      ...............
      ...............
      ...............
      ....o.....o....
      #.............#
      #.............#
      ##...........##
      ####.......####
    starts:
      gladiators: [b6, n10, j2, f14, b10, n6, f2, j14]
    places:
      gate: [h8]

  flooded-ring:
    name: The Flooded Ring
    text: Pools left from the last sea fight, and four posts to put between you and it.
    modes: [duel, tag-team, riot]
    terrain: |
      ###.........###
      #.............#
      #....~~.~~....#
      ....,~~.~~,....
      ...,#.....#,...
      ..~~.......~~..
      ..~~.......~~..
      ...............
      ..~~.......~~..
      ..~~.......~~..
      ...,#.....#,...
      ....,~~.~~,....
      #....~~.~~....#
      #.............#
      ###.........###
    starts:
      gladiators: [b6, n10, j2, f14, b10, n6, f2, j14]
    places:
      gate: [h8]

  ruined-ring:
    name: The Ruined Ring
    text: The stands have come down in four places, and the rubble is slow going.
    modes: [duel, tag-team, riot]
    terrain: |
      ###.........###
      #.............#
      #..,,..o..,,..#
      ..,,,.....,,,..
      ..,,#.....#,,..
      ...............
      ...............
      ..o.........o..
      ...............
      ...............
      ..,,#.....#,,..
      ..,,,.....,,,..
      #..,,..o..,,..#
      #.............#
      ###.........###
    starts:
      gladiators: [b6, n10, j2, f14, b10, n6, f2, j14]
    places:
      gate: [h8]

  stepped-ring:
    name: The Stepped Ring
    text: A raised floor in the middle, with a ramp on each side.
    modes: [duel, tag-team, riot]
    terrain: |
      ####.......####
      ##...........##
      #..o.......o..#
      #.............#
      ....^^...^^....
      ....^.....^....
      ...............
      ...............
      ...............
      ....^.....^....
      ....^^...^^....
      #.............#
      #..o.......o..#
      ##...........##
      ####.......####
    starts:
      gladiators: [b6, n10, j2, f14, b10, n6, f2, j14]
    places:
      gate: [h8]
