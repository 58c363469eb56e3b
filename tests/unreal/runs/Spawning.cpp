// Where groups and volumes put the people whom they spawn.
#include "Floors.h"
#include "Harness.h"

#include "Components/BoxComponent.h"
#include "MingleCrowdVolume.h"
#include "MingleSource.h"

namespace
{
void ExpectClearAndOnTheFloor(const FGame& Game, const TArray<AActor*>& People, int32 Count)
{
	EXPECT_NEAR(People.Num(), Count, 0);
	for (const AActor* Person : People)
	{
		EXPECT_NEAR(FloatOf(Person), 0.0, 0.1);
		EXPECT(!StandIn::TouchesScenery(Game.Level, Person->GetActorLocation() - FVector(0.0, 0.0, 40.0), 25.0, 120.0));
	}
}

ASocialGroup* PlaceSpawner(FGame& Game, double X, double Y)
{
	ASocialGroup* Group = Game.Place<ASocialGroup>("Spawner", X, Y);
	Group->bSpawnAsGroup = true;
	Group->VHTypes = {AVirtualHuman::StaticClass()};
	return Group;
}
}

RUN(PeopleAreSpawnedOnASlopeAndOutsideProps)
{
	FGame Game;
	Game.Level.FloorSlope = 0.18;
	Game.Level.Solids = {{{{-300.0, -400.0, -100.0}, {0.0, 400.0, 250.0}}}};
	const AMingleCrowdVolume* Volume = Game.Place<AMingleCrowdVolume>("Crowd", 0.0, 0.0);
	const ASocialGroup* Group = PlaceSpawner(Game, 0.0, 2000.0);
	Game.Play(Frame);
	ExpectClearAndOnTheFloor(Game, Volume->GetPeople(), 10);
	ExpectClearAndOnTheFloor(Game, Group->GetMembers(), 3);
}

RUN(PeopleAreSpawnedIntoTheLevelOfTheirSpawner)
{
	FGame Game;
	AMingleCrowdVolume* Volume = Game.Place<AMingleCrowdVolume>("Crowd", 0.0, 0.0);
	ASocialGroup* Group = PlaceSpawner(Game, 0.0, 2000.0);
	AMingleSource* Source = Game.Place<AMingleSource>("Source", 0.0, -2000.0);
	Source->Rate = 100.0f;
	ULevel Cells[3];
	Volume->StandInActor.Level = &Cells[0];
	Group->StandInActor.Level = &Cells[1];
	Source->StandInActor.Level = &Cells[2];
	Game.Play(0.1);
	EXPECT(Volume->GetPeople()[0]->GetLevel() == &Cells[0] && Group->GetMembers()[0]->GetLevel() == &Cells[1]);
	EXPECT(Source->GetPeople()[0]->GetLevel() == &Cells[2]);
}

RUN(AFloorIsWhateverBlocksAPawn)
{
	FGame Game;
	// The floor of a Blueprint, and a static volume that lies on it.
	Game.Level.Solids = {{{{-900.0, -900.0, 80.0}, {900.0, 900.0, 100.0}}, ECC_WorldDynamic},
		{{{-900.0, -900.0, 100.0}, {900.0, 900.0, 130.0}}, ECC_WorldStatic, false}};
	ASocialGroup* Group = PlaceSpawner(Game, 0.0, 0.0);
	Group->SetActorLocation({0.0, 0.0, 160.0});
	Game.Play(Frame);
	ExpectClearAndOnTheFloor(Game, Group->GetMembers(), 3);
}

RUN_BOTH_WAYS(AVolumeWaitsForALateNavMeshAndFillsOverSeveralFrames)
{
	for (const bool bStreamed : {false, true})
	{
		FGame Game;
		Game.Level.bHasNavMesh = true;
		const StandIn::FBlock Bounds = Game.Level.NavBounds;
		if (bStreamed)
		{
			Game.Level.NavBounds.Least.X = 2000.0;
		}
		Game.Level.FramesToBuildNavMesh = bStreamed ? 0 : 12 * 60;
		AMingleCrowdVolume* Volume = Game.Place<AMingleCrowdVolume>("Crowd", 0.0, 0.0);
		Volume->Count = 30;
		Game.Play(bStreamed ? 3.0 : 11.0);
		EXPECT(Volume->GetPeople().IsEmpty());

		Game.Level.NavBounds = Bounds;
		int32 Before = 0;
		Game.Play(
			2.0, [&] { EXPECT(Volume->GetPeople().Num() - std::exchange(Before, Volume->GetPeople().Num()) <= 16); });
		EXPECT(Before == 30);
	}
}

RUN(AVolumeGivesUpOnANavMeshThatNeverComes)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	const AMingleCrowdVolume* Volume = Game.Place<AMingleCrowdVolume>("Crowd", -5000.0, 0.0);
	Game.Play(6.0);
	EXPECT_LOGGED("Crowd: its people are spawned off the navigation mesh");
	ExpectClearAndOnTheFloor(Game, Volume->GetPeople(), 10);
}

RUN(ALoadDoesNotWaitForAVolumeToFill)
{
	FGame Games[2];
	AMingleCrowdVolume* Volumes[] = {
		Games[0].Place<AMingleCrowdVolume>("Crowd", 0.0, 0.0), Games[1].Place<AMingleCrowdVolume>("Crowd", 0.0, 0.0)};
	Volumes[0]->Count = Volumes[1]->Count = 40;
	Games[0].Play(3.0);
	EXPECT(Games[1].Mingle()->LoadSnapshot(Games[0].Mingle()->SaveSnapshot()));
	Games[1].Play(Frame);
	EXPECT(Volumes[1]->GetPeople().Num() == 40);
	EXPECT_NEAR(Apart(Volumes[1]->GetPeople()[39], Volumes[0]->GetPeople()[39]->GetActorLocation()), 0.0, 10.0);
}
