def say(script, name, **facts):
    for kind, value in facts.items():
        script.write(kind, guest=script.ids[name], **{kind: value})
