# Model-written.
format: 1
title: A quiet Tuesday
brief: >-
  You are a construction firm with six sites on the go and a small head office. Everything runs in
  the cloud, and most people work from their phones. A colleague has told the service desk that
  messages she never opened are showing as read. She supposes that it is nothing.
objective: payment-fraud
ceiling: 8
budget: 12
pins: [AC-05]
steps:
  - stage: entry
    technique: T1598
    note: No malware appears anywhere in this story. See how long the team goes on looking for some.
    read_out: >-
      Three weeks ago, a message asked the deputy finance manager to confirm her details before her
      mailbox was upgraded. The page had your logo on it. She typed her password, and then her code.
    questions:
      - Which of your sign-in methods would survive a convincing fake page?
  - stage: foothold
    technique: T1098
    note: A password reset alone would not end this. Let the team find that out.
    read_out: >-
      Her account has two phones registered for approving sign-ins. She owns one. The other was
      added four minutes after she filled in that page.
    questions:
      - Who is told when a new device is added to an account?
      - What does your checklist for a stolen account cover, beyond the password?
  - stage: elevation
    technique: T1564
    note: Ask who is able to search every mailbox for rules like this, and how long it would take.
    read_out: >-
      Her mailbox has a rule whose name is a single full stop. Anything from your steel supplier is
      marked as read and moved to a folder that nobody opens. Someone else has been answering them.
    questions:
      - How would a worried supplier reach you, if their emails went astray?
  - stage: expansion
    technique: T1552
    note: Invite an honest answer about where shared passwords are kept today.
    read_out: >-
      They searched her mail for the word "password", and found a holiday handover note. It gives
      the login for the supplier records system, and explains who approves what.
    questions:
      - How do people hand over access when they go on leave?
  - stage: objective
    technique: T1565
    note: This is a finance decision as much as a technical one. Give the floor to Finance.
    read_out: >-
      The steel supplier's bank details were changed on Friday, with a tidy email trail to support
      it. They are owed 840,000, and the payment run goes at three this afternoon.
    questions:
      - How is a change of bank details checked, and can anyone skip the check?
      - Who rings the bank to stop a payment, and on what number?
complications:
  - {round: 4, card: no-safe-channel}
  - {round: 8, card: board-briefing}
questions:
  - Would Finance and Security each have known that this was their incident?
  - What is the largest payment that one stolen account could send?
