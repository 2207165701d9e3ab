from django.urls import path

from cards import views

app_name = "cards"
urlpatterns = [
    path("", views.catalogue, name="catalogue"),
    path("numbers/", views.numbers, name="numbers"),
    path("techniques/<str:card_id>/", views.technique, name="technique"),
    path("controls/<str:card_id>/", views.control, name="control"),
]
