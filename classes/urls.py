from django.urls import path

from classes import views

urlpatterns = [
    path("api/rooms/<str:code>/pupils", views.pupils, name="pupils"),
]
