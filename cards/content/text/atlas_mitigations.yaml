# One plain sentence and a role for each ATLAS mitigation card. Both are model-written.
AML.M0000:
  text: Say little in public about which AI you use and how it is put together.
  role: direct
AML.M0001:
  text: Think twice before publishing the data, code or models behind a live product.
  role: direct
AML.M0002:
  text: Give users the answer without the detailed scores that would help them copy or fool the model.
  role: prevent
AML.M0003:
  text: Train the model on tricky examples, so that it is harder to fool.
  role: prevent
AML.M0004:
  text: Cap how many questions one user can put to the model, and how fast.
  role: prevent
AML.M0005:
  text: Lock away stored models and training data, and admit only those who need them.
  role: prevent
AML.M0006:
  text: Ask several different models, since a trick that fools one may not fool the rest.
  role: prevent
AML.M0007:
  text: Find poisoned examples in your training data, and clean them out before the model learns again.
  role: recover
AML.M0008:
  text: Test the model for hidden triggers, leaks and drift, before release and afterwards.
  role: detect
AML.M0009:
  text: Use several kinds of sensor, so that fooling a single camera is not enough.
  role: detect
AML.M0010:
  text: Clean up each input to undo any tampering before the model sees it.
  role: recover
AML.M0011:
  text: Stop model files and programs from pulling in code that you have not approved.
  role: prevent
AML.M0012:
  text: Encrypt models and sensitive data, so that a stolen copy cannot be read.
  role: prevent
AML.M0013:
  text: Run only software and models that carry a signature you trust.
  role: prevent
AML.M0014:
  text: Compare each model and data file with its known fingerprint before you use it.
  role: detect
AML.M0015:
  text: Watch for inputs that look designed to fool the model, and block them.
  role: detect
AML.M0016:
  text: Scan model files and AI software for flaws and hidden code.
  role: detect
AML.M0017:
  text: Keep the model on your own servers where you can, instead of shipping it on devices.
  role: direct
AML.M0018:
  text: Teach builders and users how AI is attacked, and how to spot a fake.
  role: direct
AML.M0019:
  text: Make everyone sign in before they can use the live model.
  role: prevent
AML.M0020:
  text: Filter what goes into the AI and what comes out, and stop anything unsafe.
  role: prevent
AML.M0021:
  text: Give the AI standing instructions on what it must and must not do.
  role: direct
AML.M0022:
  text: Train the model itself to turn down harmful requests.
  role: prevent
AML.M0023:
  text: Keep a list of every model, data set and library that went into your AI.
  role: direct
AML.M0024:
  text: Record what your AI is asked, what it answers and what it does, and review the record.
  role: detect
AML.M0025:
  text: Record where your data came from and each change to it, so that damage can be traced and undone.
  role: recover
AML.M0026:
  text: Put tight limits on any AI agent that has more power than an ordinary user.
  role: prevent
AML.M0027:
  text: An AI agent that acts for a person gets no more access than that person has.
  role: prevent
AML.M0028:
  text: A shared tool works only with the rights of the AI agent that is calling it.
  role: prevent
AML.M0029:
  text: A person must approve the AI agent's important actions before they happen.
  role: direct
AML.M0030:
  text: Once an AI agent has read something from outside, limit the tools that it may use.
  role: prevent
AML.M0031:
  text: Control what can be written to an AI agent's memory, and whose sessions can read it.
  role: prevent
AML.M0032:
  text: Run an AI agent's tools in separate sealed areas, so that one breach goes no further.
  role: prevent
AML.M0033:
  text: Check everything that passes between an AI agent and its tools against what is expected.
  role: detect
AML.M0034:
  text: Test voices, faces and documents for signs that an AI made them.
  role: detect
