episodes:
  goat:
    title: The Halfway Goat
    rating: 3
    text: >-
      You arrive in snow, at the top of a pass, in somebody else's boots. The Goat is the highest
      house on the Round. It is halfway between two places that nobody has wanted to go to for years.
    aftermath: reckoning
    doom:
      text: >-
        The fire sinks while you talk. In the morning, if there were going to be a morning, you
        would find {victim} sitting nearest to the door, with frost on {their} eyelashes.
    scenes:
      porch:
        title: Snowed in
        image: {file: pictures/goat.svg, alt: "An inn on a snowy pass, under a sign that shows a goat."}
        text:
          - >-
            The Compass is on the bar when you come in, dripping. So is the landlady's elbow. Her
            name is Mrs Orm, and she has been told about Mother Quill by the way that the milk turned.
          - speaker: Mrs Orm
            text: >-
              She was up here Tuesday, asking who had been writing to the Last House. They have to
              post it from here, see, it being nearest. I said I don't read other people's letters.
              I said they're in the loft, in date order.
          - Outside, something grey is coming up the pass, in single file, and leaving no tracks.
        do: {give: compass}
        go: taproom

      telling:
        title: What Mrs Orm knows
        text:
          - speaker: Mrs Orm
            text: >-
              It's where you go after, that's all. There's no harm in that. Everybody's got to go
              somewhere, and I hear that he keeps his pipes clean. The harm is that he will serve the
              living, round at the side door, and he doesn't press for payment.
          - speaker: Mrs Orm
            text: >-
              My Jem went. It was the winter that the roof came in. He came home with the slates on a
              cart, and he was so cheerful that I could have hit him. Eleven years we had of that roof.
              Then he got a letter, and sat looking at me all one evening with a funny look, and in the
              morning he'd gone out and paid it himself. You can, you know. They never tell you. It
              doesn't have to be other people.
          - She wipes the bar where it is already dry. The grey men have come a good deal nearer.
          - to: each
            when: has debtor
            text: She did not look at you once while she said it. She looked at everybody else.
        do: {add: {evidence: 1, lamps: -1}}
        go: taproom

      taproom:
        text:
          - to: each
            when: has debtor and visits taproom = 1
            text: If you were to step out for some air, you could show the duns the back way.
        vote:
          - {say: Go up and read the letters, go: loft}
          - {say: Ask Mrs Orm what the Last House is, once: true, go: telling}
          - {say: Bar the door and keep the lamp lit, go: siege}
          - say: Step out for some air
            only: has debtor
            text: >-
              {actor} says that it is close in here, and is gone for no time at all.
              A minute later the scullery is full of grey men, and the lamp is in pieces.
            do: {add: {lamps: -3}}
            go: hearth

      loft:
        title: Dead letters
        text: >-
          They are all drafts: people take several goes at a letter like that. *Dear Sir, I find
          myself. Dear Sir, If I could have until the spring.* There are some hundreds, and the
          names have all been cut off for firelighters, but one hand is familiar, if you could only
          think where from.
        hazards:
          - say: Blow the right letter to the top of the heap
            text: A draught that smells of {victim} goes through the loft, and one page stands up.
            do: {add: {evidence: 1}}
          - say: Open the skylight
            text: Forty years of correspondence go out over the pass like geese.
            do: {harm: 1d8, to: all}
        check:
          skill: wit
          difs: 65 - 5 * evidence
          pass:
            text:
              - >-
                {actor} reads one out. *She has offered to pay it for me. I could not bear that. I
                would sooner anything.* Nobody says a word. It is a thing that any of you might have
                felt, and that is what is horrible about it.
              - to: actor
                text: >-
                  You keep the postscript to yourself. It is in fresh ink, and
                  {anybody has debtor ? it says that the account is *still open* | it has been
                  stamped *Closed*. Unless somebody has opened another, you are among friends}.
            do: {give: her-errand, add: {evidence: 1}}
            go: hearth
          fail:
            text: >-
              {actor} reads until {they} can no longer feel {their} hands, and learn{s} only that
              everybody is sorry. Downstairs, with nobody to mind it, the lamp goes out.
            do: {harm: 1d6+2, add: {lamps: -1}}
            go: hearth

      siege:
        title: The door
        text: >-
          They knock first. They always knock. Then they come in anyway, by the door and the wood
          hatch, and they pay no attention to you except as furniture. It is Mrs Orm that they want,
          since she is the one who fills the lamp.
        hazards:
          - say: Put your weight against the door
            text: It is not much weight, but it is kindly meant, and you all get your breath.
            do: {heal: 10, to: all}
          - say: Lift the latch for them
            do: {panic: 35, to: all}
        fight:
          encounter: goat-door
          won:
            text: >-
              At some signal they all consult their slates, and leave. Mrs Orm gets down a bottle
              that has a goat on it, looking surprised.
            do: {give: flask, add: {lamps: 2}}
            go: hearth
          lost:
            text: They leave Mrs Orm a receipt. She sits in the dark, turning it over.
            do: {add: {lamps: -1}}
            go: hearth
          death: >-
            One of them looks from {victim} to his slate and back, and ticks something. That is all
            that it takes. The rest file out, and shut the door behind them.

      hearth:
        title: The hearth
        text: >-
          You sit round what is left of the fire, at the distance from each other of people who are
          sharing a bench with a wasp.
        call: knocking
        go: thaw

      thaw:
        text: >-
          The needle has frozen to the dial. Mrs Orm says that it did that once before, and that
          there is a hot spring in the rocks a furlong off, and that the man who took it there was
          found in June, with the Compass beside him, going nicely.
        call: moment
        vote:
          - {say: Ask for a volunteer, go: volunteer}
          - {say: Send whoever has the most to explain, go: sent}

      volunteer:
        text: The wind drops, so as to hear.
        death:
          by: sacrifice
          ask: Will you carry the Compass to the spring?
          text: >-
            {victim} borrows a scarf, and promises to bring it back. Some time later the Compass
            comes skating down the path by itself, warm as a bun.
          do: {add: {lamps: 1}}

      sent:
        text: >-
          Mrs Orm goes along the bench with a clothes brush, and gives each of you one stroke, and
          looks at what comes off. She does not claim that it is justice. She says that it is chalk.
        death:
          by: story
          who: player.chalk >= everybody.chalk
          text: >-
            It comes off {victim} {victim.chalk > 1 ? in a cloud | no more than off anybody, but she
            has to stop somewhere}. {They} {are} still giving reasons when the snow closes behind
            {them}. The Compass comes back alone.
