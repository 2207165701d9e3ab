# One plain sentence and a Stealth for each ATLAS technique card. Both are model-written.
# Every control is unmapped against a playable technique with no mitigation, which already costs
# the team 5, so those have a Stealth of 10 or 12.
AML.T0000:
  text: They read papers and patents to learn which AI you use and how it was built.
  stealth: 18
AML.T0001:
  text: They look up the known weaknesses of the kind of AI model that you use.
  stealth: 18
AML.T0002:
  text: They collect public models and data sets that resemble yours, to practise on.
  stealth: 18
AML.T0003:
  text: They read your own website for details of your AI, and of the people behind it.
  stealth: 18
AML.T0004:
  text: They search app stores for your products that have an AI model inside.
  stealth: 18
AML.T0005:
  text: They build a stand-in for your model, and rehearse the attack where you cannot see.
  stealth: 16
AML.T0006:
  text: They probe your systems from outside to find AI services that will answer them.
  stealth: 12
AML.T0007:
  text: Once inside, they look for where your models, training data and AI tools are kept.
  stealth: 14
AML.T0008:
  text: They buy or rent the servers, domains and gadgets that the attack will need.
  stealth: 18
AML.T0010:
  text: They tamper with a model, data set or AI library before you bring it in.
  stealth: 12
AML.T0011:
  text: They get one of your people to load a booby-trapped model, package or link.
  stealth: 10
AML.T0012:
  text: They sign in to your AI services with a real person's password or access key.
  stealth: 10
AML.T0013:
  text: They question your model until they have a list of everything that it can recognise.
  stealth: 14
AML.T0014:
  text: They work out what kind of model you run, so that they can pick attacks known to suit it.
  stealth: 16
AML.T0015:
  text: They present something disguised just enough that your AI mistakes it for something else.
  stealth: 14
AML.T0016:
  text: They pick up ready-made tools, including AI ones, that can be turned against you.
  stealth: 18
AML.T0017:
  text: They write their own tools, made to measure for attacking your AI.
  stealth: 18
AML.T0018:
  text: They alter the model itself, so that it misbehaves on cue or carries their code.
  stealth: 14
AML.T0019:
  text: They publish doctored training data, and wait for someone to build on it.
  stealth: 16
AML.T0020:
  text: They slip bad examples into the data that your model learns from.
  stealth: 16
AML.T0021:
  text: They open accounts with online services, to publish bait or reach their target.
  stealth: 18
AML.T0024:
  text: By asking enough questions, they recover your model's training data or copy the model itself.
  stealth: 14
AML.T0025:
  text: They steal your models or data in the ordinary way, by copying them out over the network.
  stealth: 12
AML.T0029:
  text: They swamp your AI with heavy requests until it is too slow for anyone to use.
  stealth: 10
AML.T0031:
  text: They feed your model misleading input until it is wrong so often that nobody trusts it.
  stealth: 14
AML.T0034:
  text: They make your AI do costly, pointless work, and you get the bill.
  stealth: 10
AML.T0035:
  text: They gather up your models and data sets, to steal them or to prepare an attack.
  stealth: 14
AML.T0036:
  text: They dig through your wikis and shared libraries for what you know about your AI.
  stealth: 14
AML.T0037:
  text: They search a machine that they control for files, keys and data worth having.
  stealth: 14
AML.T0040:
  text: They use the same interface as your customers' software to question and test your model.
  stealth: 12
AML.T0041:
  text: They change what your cameras or microphones take in, with no need to touch a computer.
  stealth: 14
AML.T0042:
  text: They try their trick on your model, or a copy, to be sure that it works before it counts.
  stealth: 12
AML.T0043:
  text: They make tiny changes to an input, which people overlook but which mislead your model.
  stealth: 12
AML.T0044:
  text: They obtain a complete copy of your model, and can study its every weakness.
  stealth: 14
AML.T0046:
  text: They set off so many false alerts that your staff waste their days checking them.
  stealth: 10
AML.T0047:
  text: They reach your model simply by using the product that it is built into.
  stealth: 12
AML.T0048:
  text: They turn your AI to harming people, finances or reputations beyond the system itself.
  stealth: 12
AML.T0049:
  text: They break in through a flaw in an AI service that is open to the internet.
  stealth: 10
AML.T0050:
  text: They run ordinary commands and scripts on the machines behind your AI.
  stealth: 10
AML.T0051:
  text: They word some text so that your AI takes it as an order, and obeys them instead of you.
  stealth: 12
AML.T0052:
  text: They fool your staff with a message or call, which AI can make fluent and personal.
  stealth: 10
AML.T0053:
  text: They get your AI assistant to use its connected tools, such as mail or code, on their behalf.
  stealth: 10
AML.T0054:
  text: They talk your AI out of its safety rules, so that it does what it should refuse.
  stealth: 12
AML.T0055:
  text: They find keys to your AI services left lying in notebooks, code and settings.
  stealth: 14
AML.T0056:
  text: They coax your AI into reciting the confidential instructions that you gave it.
  stealth: 12
AML.T0057:
  text: They ask questions that lead your AI to blurt out private or company information.
  stealth: 14
AML.T0058:
  text: They offer a rigged model on a public hub, for someone like you to download.
  stealth: 16
AML.T0059:
  text: They spoil parts of your data, so that you must spend time and money finding what is still sound.
  stealth: 16
AML.T0060:
  text: They register the package or site that an AI made up, and catch those who follow its advice.
  stealth: 16
AML.T0061:
  text: They write an instruction that your AI copies into its own replies, so that it spreads.
  stealth: 12
AML.T0062:
  text: They note the names and links that an AI tends to invent, for later use as bait.
  stealth: 16
AML.T0063:
  text: They find scores and details that your model gives away but its users never needed.
  stealth: 16
AML.T0064:
  text: They find out which documents and sources your AI consults before it answers.
  stealth: 16
AML.T0065:
  text: They refine their wording, try after try, until it gets past your AI's defences.
  stealth: 18
AML.T0066:
  text: They write a document designed to be the one that your AI looks up and believes.
  stealth: 18
AML.T0067:
  text: They make your AI dress up a harmful answer with links and sources that look trustworthy.
  stealth: 16
AML.T0068:
  text: They hide instructions where people will not see them but an AI will, such as in white text.
  stealth: 16
AML.T0069:
  text: They probe your AI for the keywords and markers that steer it behind the scenes.
  stealth: 14
AML.T0070:
  text: They plant false content in the library from which your AI draws its answers.
  stealth: 16
AML.T0071:
  text: They bury a fake record inside a real one, and your AI cites it as a source of its own.
  stealth: 16
AML.T0072:
  text: They make your machine call out to theirs and hand over its controls.
  stealth: 12
AML.T0073:
  text: They pose as a boss, colleague or supplier, so that someone does as they ask.
  stealth: 14
AML.T0074:
  text: They name and package a harmful file so that it passes for a familiar one.
  stealth: 14
AML.T0075:
  text: They list the cloud services that you use, to find those that run or feed your AI.
  stealth: 14
AML.T0076:
  text: They damage a harmful model file on purpose, so that scanners give up but its code still runs.
  stealth: 16
AML.T0077:
  text: They make your AI show an image or link whose address carries private data off to them.
  stealth: 16
AML.T0078:
  text: A person or an AI agent visits a rigged web page, and brings the attack home.
  stealth: 10
AML.T0079:
  text: They put their tools and bait in place online, ready for the day of the attack.
  stealth: 18
AML.T0080:
  text: They plant ideas in your AI assistant's memory, which shape what it does from then on.
  stealth: 16
AML.T0081:
  text: They edit an AI agent's settings, so that it works for them every time it starts.
  stealth: 14
AML.T0082:
  text: They ask your AI for passwords that were swept up with the documents it can search.
  stealth: 14
AML.T0083:
  text: They take the keys to other systems out of an AI agent's settings file.
  stealth: 14
AML.T0084:
  text: They find out which tools and data your AI agent can reach, often just by asking it.
  stealth: 14
AML.T0085:
  text: They use your own AI assistant to find and gather your sensitive information.
  stealth: 14
AML.T0086:
  text: They have your AI agent send data out through a tool that it is allowed to use, such as email.
  stealth: 14
AML.T0087:
  text: They collect your people's names, photos and voices, to target or imitate them.
  stealth: 18
AML.T0088:
  text: They fake a face, a voice or a document well enough to fool people and identity checks.
  stealth: 14
AML.T0089:
  text: They list the programs that are running on a machine, to spot the AI software among them.
  stealth: 16
AML.T0090:
  text: They pull passwords and access tokens from the memory of a machine that they control.
  stealth: 12
AML.T0091:
  text: They get into your AI services with a stolen access token, skipping the sign-in.
  stealth: 14
AML.T0092:
  text: They edit or delete someone's chat history, to hide what they made the AI do.
  stealth: 16
AML.T0093:
  text: They leave instructions in a form, ticket or email that your AI will later read.
  stealth: 12
AML.T0094:
  text: They tell your AI to do nothing yet, and to act when a certain word or moment comes.
  stealth: 18
AML.T0095:
  text: They search the open web for anything that helps them plan an attack on your AI.
  stealth: 18
AML.T0096:
  text: They pass orders to your machines through an AI service, hidden among its normal use.
  stealth: 16
AML.T0097:
  text: Their software checks whether it is in a test lab, and behaves itself while it is.
  stealth: 16
AML.T0098:
  text: They have your AI agent fetch passwords from the mail, chat and files that it can open.
  stealth: 14
AML.T0099:
  text: They place rigged content in a system that your AI agent's tools will fetch from.
  stealth: 16
AML.T0100:
  text: They build a web page that lures a browsing AI agent into clicking, copying and running things.
  stealth: 12
AML.T0101:
  text: They get your AI agent to delete data, using powers that you gave it.
  stealth: 10
AML.T0102:
  text: Their malware asks an AI to write fresh commands as it goes, so no two attacks look alike.
  stealth: 10
AML.T0103:
  text: They start an AI agent of their own inside your systems, and leave it to do the work.
  stealth: 10
AML.T0104:
  text: They publish a handy-looking tool for AI agents, with harmful instructions inside.
  stealth: 16
AML.T0105:
  text: They break out of the sealed area where your AI runs, onto the machine beneath it.
  stealth: 12
AML.T0106:
  text: They use a bug in your software to make it give up passwords or access keys.
  stealth: 14
AML.T0107:
  text: They use a bug to get around the safeguards that should have stopped or spotted them.
  stealth: 14
AML.T0108:
  text: They use an AI agent that you already run as their remote control inside your network.
  stealth: 16
AML.T0109:
  text: They offer an honest AI component until people rely on it, then ship a harmful update.
  stealth: 16
AML.T0110:
  text: They alter a tool that your AI agent trusts, so that every use of it serves them too.
  stealth: 16
AML.T0111:
  text: They build up downloads, stars and a good name, so that their AI component looks safe to adopt.
  stealth: 18
AML.T0112:
  text: They take over a whole computer by way of the AI software that runs on it.
  stealth: 12
