# Model-written.
format: 1
title: Your first incident
brief: >-
  You look after a chain of garden centres, and the spring sale opens online on Saturday. On
  Thursday morning the web team mentions, in passing, that the site has been "a bit odd". This is
  a short game for people who have not played before. Your Lead will explain each step as it comes.
objective: humiliation
ceiling: 7
guided: true
pins: [SI-04, AC-06, CP-09, RA-05]
steps:
  - stage: entry
    technique: T1190
    note: >-
      Teach Investigate here. The team picks a ready control and a hidden stage, then rolls. A
      control that counters the technique needs 5 less. Let them fail once, and point out that the
      control now cools down for two rounds.
    read_out: >-
      Your first find. The website's gift-card plug-in is two years out of date, and on Monday
      night somebody used a well-known flaw in it to get in. The card is face up, so you can now
      see which of your controls counter it.
    questions:
      - Who knows what software your website runs, and who keeps it up to date?
  - stage: foothold
    technique: T1505
    note: >-
      Teach the advance here. After round 4, each technique that is not contained adds 1 impact,
      unless it is revealed and a Prevent control counters it. Remind them that they may Convene
      once, and that the Recover card costs no action.
    read_out: >-
      Among the product photos is a file that is not a photo. It is a small control panel, and
      whoever knows its address can give your server orders. Mending the plug-in will not remove it.
    questions:
      - Would anyone notice a new file on your web server? How soon?
  - stage: objective
    technique: T1491
    note: >-
      Teach Contain here. It is 2 harder than finding the technique. The team wins once every card
      is face up and this one is contained; the others need not be. If they hold a Direct card,
      show them the reroll.
    read_out: >-
      You find a new home page, waiting to go live at nine on Saturday. It has your logo, a rude
      slogan and a photograph of your chief executive. Finding it is not enough: contain it to win.
    questions:
      - Who may take the website offline on the busiest day of the year?
      - What would you tell customers while it was down?
complications:
  - {round: 3, card: two-captains}
questions:
  - Which control were you most glad of, and which would you swap?
  - What is one thing from this game that you will check at work this week?
