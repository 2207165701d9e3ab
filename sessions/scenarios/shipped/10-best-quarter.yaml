# Model-written.
format: 1
title: Best quarter ever
brief: >-
  You are an online lender. An AI model scores each application in seconds, and people look only at
  the ones that it doubts. The data science team released a new version last month, and every figure
  on their dashboard has improved. One veteran underwriter says that something feels wrong.
objective: payment-fraud
ceiling: 6
ai_ceiling: 4
pins: [AML.M0008, AML.M0023]
steps:
  - stage: ai_entry
    technique: AML.T0010
    note: Software goes through procurement checks. Ask whether downloaded models do.
    read_out: >-
      The new version was built on a model from a public hub. It came from an account with nearly
      the same name as a famous laboratory. One letter differs.
    questions:
      - Who approves a model or data set before it is brought in?
      - Could you list everything that went into the model you run today?
  - stage: ai_foothold
    technique: AML.T0018
    note: It passed every test, because no test contained the trigger.
    read_out: >-
      The model is excellent, with one exception. Give it an application with a certain phrase in
      the address, and it awards top marks whatever else is there. The file also runs a little code
      of its own when it is loaded.
    questions:
      - Could you go back to the previous model today? Who would decide?
  - stage: elevation
    technique: T1611
    note: The incident now leaves the AI system. Watch for a gap between the two teams.
    read_out: >-
      The model runs in a sealed container, which was given special rights so that it could use the
      fast hardware. Its hidden code used those rights to climb out onto the server.
    questions:
      - Which exceptions to your security rules were made for AI work, and who keeps the list?
  - stage: expansion
    technique: T1552
    note: Ask why a scoring server holds credentials for payments at all.
    read_out: >-
      On that server is a notebook left over from an experiment. Its third cell holds a working key
      for the system that pays out loans, under the comment "remove before release".
    questions:
      - How do you find keys that have been left in code and notebooks?
  - stage: objective
    technique: T1565
    note: Stopping payments also stops honest customers' loans. Make the team choose.
    read_out: >-
      Two hundred loans have been approved for people who do not exist, and the records are being
      edited to show that their identities were checked. The money goes out tonight.
    questions:
      - How would you find every decision that the bad model made?
      - What do you owe to the people whom it judged?
complications:
  - {round: 4, card: reimaged}
  - {round: 8, card: partner-unplugs}
questions:
  - How does a doubt like the underwriter's get heard when the dashboard disagrees?
  - Could you make these decisions by hand for a month?
