episodes:
  last-house:
    title: The Last House
    rating: 3
    text: >-
      It is the best tavern that you were ever in. That is the first thing, and nobody warns you. The
      fire is right, the noise is right, and everybody whom you have missed is just coming back from the bar.
    doom:
      after: 14
      text: >-
        {victim} means to go in a minute. {They} {are} just going to hear the end of this story.
      ending: lock-in
    scenes:
      bar:
        title: The long table
        image: {file: pictures/last-house.svg, alt: "A dark house with no sign. Its open door is full of warm light."}
        text:
          - >-
            They are all at the long table: {ghosts}, and Mother Quill at the head of it with a small
            port. Behind the bar, from the floor up into the smoke, goes the slate. The Landlord puts
            down his cloth.
          - when: has debtor
            speaker: The Landlord
            text: >-
              There you are. That's the lot, I think? Let me just cast it up. You were to bring me the
              company, *and* put out the competition, and I make it {lamps} still burning.
          - when: not has debtor
            speaker: The Landlord
            text: >-
              No account, have you? Well, you are very welcome. There's a way out at the back, people
              tell me, if you can see to find it. I make it {lamps} {lamps = 1 ? lamp | lamps} still
              burning on the Round. What will you have first?
          - to: ghosts
            text: You cannot get up. But you can still reach things.
        hazards:
          - say: Hold up a candle at the window
            text: One of the long table climbs on a chair with a light, and is told to sit down, and does not.
            do: {add: {lamps: 1}}
          - say: Draw the curtains, and save a seat
            text: Somebody pats the bench. They look so pleased to see you.
            do: {add: {lamps: -1}}
        go: choosing

      choosing:
        text: '{He waits, with his hand on the pump. | "No hurry," he says. "There never is."}'
        vote:
          - {say: Ask him what he owes, when: has first-entry, go: his-score}
          - {say: Present your account, when: has debtor, once: true, go: account}
          - {say: Stand the house a round with her savings, when: has purse and has house-rule, go: round-bought}
          - {say: Go and face the others, once: true, go: company}
          - {say: Speak to Mother Quill, once: true, go: quill}
          - {say: Take the chair by the door, when: has warm-seat, go: chair}
          - {say: Offer to take his place if he lets them all go, when: seen quill, go: apron}
          - {say: Make for the back door, go: passage}

      company:
        title: The others
        text:
          - >-
            You had thought that they would be cold, or see-through. They have taken their boots off.
            {victim} has already got into a game of something, and is losing, and holds up a finger to
            show that {they} will be with you directly.
          - when: has debtor
            text: >-
              They know, of course. It was the first thing that they were told. What you had not
              expected is that they have been talking it over all night, and have got past the shouting,
              and have reached the stage of wondering whether they would have done the same. Somebody
              says that you look tired. It is much the worst thing that has happened to you.
          - when: not has debtor
            text: >-
              You begin on an apology, for the ballot, or for being the one on this side of the table,
              and they will not hear of it. They want to know what it is like outside. Is it raining?
              They give you messages, all at once: where a key is, who is to have the dog, that it was
              not about the money. You say that you will remember. You are a little surprised to find how
              much you now need to get out.
          - to: ghosts
            text: "{actor} is standing at the end of your table. It is your last chance to be generous, or not."
        hazards:
          - say: Forgive everything, and point out the back door
            text: Several hands push you gently in the right direction. They are quite warm.
            do: {heal: 20, add: {lamps: 1}}
          - say: Pull out a chair, and ask for the whole story
            text: You tell it well. It takes longer than you meant it to.
            do: {doom: 2}
        go: choosing

      quill:
        title: Mother Quill
        text:
          - She moves her bag so that you can sit, and you have the sense not to.
          - when: has debtor and not caught
            speaker: Mother Quill
            text: >-
              I had the money *with* me, you silly child. And all for {loan is child ? a niece who never
              sent so much as a card | {loan is shop ? a shop | a song}}. {method is cup ? I thought that the port was
              corked. | {method is stair ? I thought that you were helping me to the door. | I was
              going to tell you so, if you had let me finish.}} Well, it's done. Stand up straight.
          - when: has debtor and caught
            speaker: Mother Quill
            text: >-
              You saw what it did to the first one, and you signed anyway. I taught you compound
              interest myself. I remember that you were looking out of the window.
          - when: not has debtor
            speaker: Mother Quill
            text: >-
              You have been very slow, but you got here. Don't be hard on whoever it was. They were
              ashamed, and it's a thing that people will do anything sooner than be.
          - speaker: Mother Quill
            text: >-
              Now, don't drink anything, and don't say that it is a nice place. And look at him, some
              time, when he thinks that nobody wants serving. He would give it all to anybody who asked.
        do: {add: {lamps: 1}}
        go: choosing

      his-score:
        text: >-
          The room goes quiet from the front to the back. He says that he does not think that he
          heard. You say it again. He gets the long ladder, and goes up into the smoke, and is gone
          for some time, and comes down with cobweb in his hair and his face all anyhow.
        check:
          skill: charisma
          difs: 35 - 5 * evidence + 25 * has debtor
          pass:
            text: '"A penny," he says. {actor} has a penny.'
            go: closed
          fail:
            text: >-
              "It's nothing," he says. "It's an old thing. I couldn't let a customer." He has been
              proud for too long, and {actor} has put it badly. He turns his back, and leaves the
              passage unwatched.
            do: {add: {lamps: 2}}
            go: passage

      account:
        text: He runs his finger down the column, moving his lips.
        check:
          skill: deception
          difs: 15 + 12 * lamps
          pass: {go: discharged}
          fail:
            text: >-
              "No," he says, "I'm sorry, it's short. It generally is." He seems to mean the sorry. You
              may still try the back door, like anybody else.
            do: {set: {lamps: lamps / 2}}
            go: choosing

      round-bought:
        text: >-
          You empty the stocking on the bar. Four hundred of the dead say what they are having, all at
          once, and by the terms of his licence he must draw every one before he does anything else.
          He gives you a look of real professional respect. You stroll.
        go: out

      chair:
        text: >-
          You sit down like somebody who is staying. You let them bring you a glass. Then a song
          starts, and he turns to beat time, and it is four steps.
        check:
          skill: willpower
          difs: 30
          pass: {go: out}
          fail: {text: "It is a song that your mother knew.", go: staying}

      passage:
        title: The back passage
        text: >-
          It goes past the kitchens and the coats, and then it goes on going. {lamps > 3 ? But the
          lamps of the Round shine in at a row of little windows, and you can see the door. |
          {lamps > 0 ? There is hardly light enough to tell the walls from the dark. | There is no
          light at all. There is nowhere left for it to come from.}} Something thin is sitting by the
          door, with a slate on its knees.
        vote:
          - {say: Feel your way past it, go: creeping}
          - {say: Run at the door, go: running}

      creeping:
        check:
          skill: courage
          difs: 85 - 8 * lamps
          pass: {text: "{actor} finds a latch, and it is only a latch.", go: out}
          fail:
            text: >-
              {actor} finds a latch, and lifts it, and steps through into warmth and noise. "Back
              again?" says the Landlord.
            go: staying

      running:
        text: It gets up in sections. So do its friends.
        fight:
          encounter: back-door
          won: {go: out}
          lost: {text: "They walk {actor} back, one at each elbow, quite kindly.", go: staying}
          death: "{victim} gets one hand to the latch."

      out:
        go:
          - {when: has debtor, go: absconding}
          - {go: morning}

      absconding:
        text: >-
          He is in the lane ahead of you, with the slate under his arm. "I like a trier," he says,
          "and you did bring the company. We'll call it square."
        go: discharged

      morning: {ending: morning}
      discharged: {ending: paid-in-full}
      closed: {ending: time-please}
      apron: {ending: new-management}
      staying: {ending: lock-in}
