// A crowd projected into a 360-degree photograph.
#include "Harness.h"

#include "MinglePanorama.h"

RUN(APanoramaRunsToTheRightFromTheWayThatItFaces)
{
	FGame Game;
	Game.Origin = {1000.0, 2000.0, 0.0};
	AMinglePanorama* Panorama = Game.Place<AMinglePanorama>("Panorama", 0.0, 0.0, 90.0);
	Panorama->CameraHeight = 300.0f;
	Panorama->ImageWidth = 3600;
	Panorama->ImageHeight = 1800;
	Panorama->Zones = 6;
	// A quarter turn to the camera's right, and facing the right of someone who looks at her from there.
	AVirtualHuman* Ann = Game.Human("Ann", -300.0, 0.0, -90.0);
	FMingleSprite Sprite;
	EXPECT(!Panorama->ProjectAgent(Ann, Sprite));
	Game.Play(0.1);

	EXPECT(Panorama->ProjectAgent(Ann, Sprite) && Sprite.Actor == Ann);
	EXPECT_NEAR(Sprite.X, 900.0f, 1.0f);
	EXPECT_NEAR(Sprite.Y, 1350.0f, 1.0f);
	EXPECT_NEAR(Sprite.Width, 95.3f, 1.0f);
	EXPECT_NEAR(Sprite.Height, 223.8f, 1.0f);
	EXPECT_NEAR(Sprite.Height / Sprite.Scale, 170.0f, 5.0f);
	EXPECT_NEAR(Sprite.Distance, 300.0f, 0.1f);
	EXPECT(Sprite.Direction == 2 && Sprite.Zone == 1);
	EXPECT(!Panorama->ProjectAgent(Panorama, Sprite) && !Panorama->ProjectAgent(nullptr, Sprite));
}

RUN(AViewListsThoseInItFurthestFirst)
{
	FGame Game;
	AMinglePanorama* Panorama = Game.Place<AMinglePanorama>("Panorama", 0.0, 0.0);
	AVirtualHuman* Near = Game.Human("Near", 300.0, 0.0);
	const AVirtualHuman* Far = Game.Human("Far", 900.0, 100.0);
	Game.Human("Behind", -300.0, 0.0);
	Game.Play(0.1);
	const TArray<FMingleSprite> Seen = Panorama->GetView(-500.0, 1000.0f);
	EXPECT(Seen.Num() == 2 && Seen[0].Actor == Far && Seen[1].Actor == Near);
	EXPECT_NEAR(Seen[1].X, 500.0f, 1.0f);

	Near->Destroy();
	EXPECT(Panorama->GetView(-500.0, 1000.0f).Num() == 1);
	Panorama->Zones = -1;
	EXPECT(Panorama->GetView(-500.0, 1000.0f).IsEmpty());
	EXPECT_LOGGED("Panorama: Get View was refused: zones must be from 1 to 360");
}

RUN(ScrollingSlowsEverybodyAndIsNotKeptInASave)
{
	GetMutableDefault<UMingleSettings>()->ScrollingSpeed = 60.0f;
	FGame Game;
	UVHSocialGroups* Agent = Game.BareAgent("Ann", 0.0, 0.0);
	Agent->MoveTo(Game.At(5000.0, 0.0));
	const auto SpeedSoon = [&]
	{
		Game.Play(2.0);
		return Agent->GroundSpeed;
	};
	Game.Mingle()->SetScrolling(true);
	EXPECT(std::abs(SpeedSoon() - 60.0f) < 3.0f);
	const TArray<uint8> WhileScrolling = Game.Mingle()->SaveSnapshot();
	Game.Mingle()->SetScrolling(false);
	EXPECT(SpeedSoon() > 120.0f);
	EXPECT(Game.Mingle()->LoadSnapshot(WhileScrolling));
	EXPECT(SpeedSoon() > 120.0f);
}
