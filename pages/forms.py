from django.forms.renderers import TemplatesSetting


class Renderer(TemplatesSetting):
    """Draws `{{ form }}` in the site's own style."""

    form_template_name = "core/form.html"
    field_template_name = "core/field.html"
