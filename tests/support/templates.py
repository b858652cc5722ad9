"""Each test has a new app, which would compile the same templates again."""

from jinja2 import BytecodeCache


class Compiled(BytecodeCache):
    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.code[bucket.key, bucket.checksum] = bucket.code


COMPILED = Compiled()


def with_compiled_templates(app):
    app.jinja_env.bytecode_cache = COMPILED
    return app
