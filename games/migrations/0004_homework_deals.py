from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0003_pictures'),
    ]

    operations = [
        migrations.AddField(
            model_name='deal',
            name='is_homework',
            field=models.BooleanField(default=False),
        ),
    ]
