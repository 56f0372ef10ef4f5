from django import forms


class MultilineField(forms.CharField):
    def to_python(self, value: object) -> str | None:
        # A browser counts a line break as one character, and sends it as two.
        return super().to_python(value.replace("\r\n", "\n") if isinstance(value, str) else value)
