# The regulars. The Compass delivers everybody, but not always as the same person.
cards:
  drayman:
    like: quarryman
    name: The Drayman
    class: Regular
    text: Delivers to all seven houses, and has never been seen to hurry. Strong; swings at everyone at once.
    image: {file: pictures/drayman.svg, alt: A broad man in a flat cap}

  exciseman:
    like: gatewarden
    name: The Excise Officer
    class: Regular
    text: Came to inspect the Round in spring, and has not finished. Slow, hard to hurt, and stuns with her shield.
    image: {file: pictures/exciseman.svg, alt: A stern woman in a three-cornered hat}

  darts-champion:
    like: fowler
    name: The Darts Champion
    class: Regular
    text: Unbeaten in six houses, and barred from the seventh. Agile and watchful; shoots from far off.
    image: {file: pictures/darts-champion.svg, alt: A young woman with a feather in her hair}

  commercial:
    like: cardsharp
    name: The Commercial Gentleman
    class: Regular
    text: Travels in buttons, he says. Lies well; two blades and poison.
    image: {file: pictures/commercial.svg, alt: A man with a thin moustache and a tall hat}

  herb-woman:
    like: lamplighter
    name: The Herb Woman
    class: Regular
    text: Sells the cure for what the houses sell. Persuasive; wards, mends and raises the fallen.
    image: {file: pictures/herb-woman.svg, alt: An old woman in a green headscarf}

  chucker-out:
    like: ferryman
    name: The Chucker-Out
    class: Regular
    text: Has shown a great many people the door, and is curious about this one. Fast; fights with fists and feet.
    image: {file: pictures/chucker-out.svg, alt: A bald man with a broken nose}

weapons:
  bung-starter: {like: mace, name: Bung-starter, atts: 10}
