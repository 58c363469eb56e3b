// Ground, zones, doors and the queries about them.
#include "Floors.h"
#include "Harness.h"

#include "HAL/IConsoleManager.h"
#include "MingleCrowdVolume.h"
#include "MingleLink.h"
#include "MingleWall.h"
#include "MingleZone.h"

namespace
{
/** How much longer than a straight line Mingle's route is in the next frame, in whole decimetres, or -1 without one. */
int64 Detour(FGame& Game, const FVector& From, const FVector& To)
{
	Game.Play(Frame);
	TArray<FVector> Route;
	if (!Game.Mingle()->FindRoute(From, To, Route))
	{
		return -1;
	}
	double Length = 0.0;
	FVector Last = From;
	for (const FVector& Corner : Route)
	{
		Length += FVector::Dist(std::exchange(Last, Corner), Corner);
	}
	return std::llround((Length - FVector::Dist(From, To)) / 10.0);
}

int64 DetourAlongX(FGame& Game, double FromX, double ToX)
{
	return Detour(Game, Game.At(FromX, 0.0), Game.At(ToX, 0.0));
}

/** A wall that divides the ground of FloorBetween at X = 0. */
AMingleWall* PlaceDoor(FGame& Game)
{
	AMingleWall* Door = Game.Place<AMingleWall>("Door", 0.0, 0.0, 90.0);
	Door->Points = {{-500.0, 0.0, 0.0}, {500.0, 0.0, 0.0}};
	return Door;
}
}

RUN(GroundTakesThePlaceOfTheNavMesh)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	// A ramp of one polygon, which lies wholly to the right.
	FMingleGroundMesh Ramp;
	Ramp.Vertices = {{0.0, 200.0, 0.0}, {800.0, 200.0, 200.0}, {800.0, 500.0, 200.0}, {0.0, 500.0, 0.0}};
	Ramp.Indices = {0, 1, 2, 3};
	Ramp.PolygonSizes = {4};
	Game.Mingle()->AddGround(FloorBetween(-1000.0, 0.0));
	const int32 Handle = Game.Mingle()->AddGround(Ramp);
	UVHSocialGroups* Ann = Game.BareAgent("Ann", -400.0, -300.0);
	const FVector Goal(600.0, 350.0, 150.0);
	Ann->MoveTo(Goal);
	Game.Play(14.0,
		[&]
		{
			const FVector Feet = Ann->GetOwner()->GetActorLocation();
			EXPECT(Feet.X <= 0.0 || Feet.Y > 200.0);
			EXPECT_NEAR(Feet.Z, std::max(Feet.X, 0.0) / 4.0, 2.0);
		});
	EXPECT(Ann->GetOwner()->GetActorLocation().Equals(Goal, 10.0) && Game.Level.PathsFound == 0);

	FVector Point;
	EXPECT(Game.Mingle()->FindNearestStandingPoint(Goal, Point));
	Game.Mingle()->RemoveGround(Handle);
	Game.Play(Frame);
	EXPECT(!Game.Mingle()->FindNearestStandingPoint(Goal, Point) && Point == Goal);
}

RUN(GroupsAndCrowdsKeepToTheGround)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Mingle()->AddGround(FloorBetween(-600.0, 1500.0));
	ASocialGroup* Group = Game.Trio();
	Game.Play(8.0);
	Group->MoveTo(Game.At(1000.0, 0.0));
	Game.Play(25.0);
	EXPECT(Apart(Group, Game.At(1000.0, 0.0)) < 5.0 && Game.Level.PathsFound == 0);

	FGame Narrow;
	Narrow.Mingle()->AddGround(FloorBetween(-100.0, 100.0));
	const AMingleCrowdVolume* Volume = Narrow.Place<AMingleCrowdVolume>("Crowd", 0.0, 0.0);
	Narrow.Play(Frame);
	EXPECT(Volume->GetPeople().Num() > 3);
	for (const AActor* Person : Volume->GetPeople())
	{
		EXPECT(std::abs(Person->GetActorLocation().X) < 100.0);
	}
}

RUN(ADoorOpensShutsAndSlides)
{
	FGame Game;
	Game.Mingle()->AddGround(FloorBetween(-1000.0, 1000.0));
	AMingleWall* Door = PlaceDoor(Game);
	UVHSocialGroups* Ann = Game.BareAgent("Ann", -400.0, 0.0);
	Ann->MoveTo(Game.At(400.0, 0.0));
	EXPECT(Game.PlayUntil(10.0, [&] { return Ann->StuckReason == EMingleStuckReason::NoRoute; }));
	Door->bBlocks = false;
	EXPECT(Game.PlayUntil(10.0, [&] { return Ann->Status == EMingleAgentStatus::Arrived; }));

	// It shuts where it was moved to while it was open.
	Door->SetActorLocation(Game.At(-100.0, 0.0));
	EXPECT(DetourAlongX(Game, -400.0, 400.0) == 0);
	Door->bBlocks = true;
	EXPECT(DetourAlongX(Game, -400.0, 400.0) == -1);
	FVector Point;
	EXPECT(Game.Mingle()->CastRay(Game.At(-400.0, 50.0), Game.At(400.0, 50.0), Point));
	EXPECT(Point.Equals(Game.At(-100.0, 50.0), 1.0));
	Door->SetActorLocation(Game.At(-100.0, 200.0));
	EXPECT(DetourAlongX(Game, -400.0, 400.0) > 0);

	Door->Points = {FVector::ZeroVector};
	EXPECT(DetourAlongX(Game, -400.0, 400.0) == 0);
	Game.Play(0.1);
	EXPECT_LOGGED("Door: it blocks nothing");
}

RUN(ZonesTurnRoutesAside)
{
	FGame Game;
	Game.Mingle()->AddGround(FloorBetween(-1000.0, 1000.0));
	AMingleZone* Zone = Game.Place<AMingleZone>("Zone", 0.0, 0.0, 90.0);
	EXPECT(DetourAlongX(Game, -600.0, 600.0) == 0);
	Zone->Cost = 10.0f;
	EXPECT(DetourAlongX(Game, -600.0, 600.0) > 0);
	Zone->bEnabled = false;
	EXPECT(DetourAlongX(Game, -600.0, 600.0) == 0);

	// It faces +Y.
	Zone->bEnabled = Zone->bOneWay = true;
	Zone->Cost = 1.0f;
	const FVector Left = Game.At(0.0, -400.0);
	const FVector Right = Game.At(0.0, 400.0);
	EXPECT(Detour(Game, Left, Right) == 0 && Detour(Game, Right, Left) > 0);
	StandIn::StreamOut(Zone);
	EXPECT(Detour(Game, Right, Left) == 0);
}

RUN(QueriesAnswerInCentimetres)
{
	FGame Game;
	FMingleGroundMesh Floor = FloorBetween(-1000.0, 1000.0);
	Floor.Inset = 10.0f;
	Game.Mingle()->AddGround(Floor);
	AActor* Ann = Game.BareAgent("Ann", 0.0, 100.0)->GetOwner();
	AActor* Bob = Game.BareAgent("Bob", 0.0, 250.0)->GetOwner();
	Game.BareAgent("Cat", 0.0, -300.0);
	Game.Play(Frame);

	FVector Point;
	EXPECT(Game.Mingle()->FindNearestStandingPoint(Game.At(100.0, 550.0), Point, 40.0f));
	EXPECT(Point.Equals(Game.At(100.0, 470.0), 1.0));
	EXPECT(!Game.Mingle()->CastRay(Game.At(0.0, 0.0), Game.At(300.0, 400.0), Point));
	EXPECT(Point.Equals(Game.At(300.0, 400.0), 1.0));
	EXPECT(Game.Mingle()->CastRay(Game.At(0.0, 4000.0), Game.At(0.0, 0.0), Point));
	EXPECT(Point.Equals(Game.At(0.0, 4000.0)));
	EXPECT(Game.Mingle()->GetAgentsNear(Game.At(0.0, 300.0), 400.0f) == TArray<AActor*>{Bob, Ann});
	Bob->Destroy();
	EXPECT(Game.Mingle()->GetAgentsNear(Game.At(0.0, 300.0), 400.0f) == TArray<AActor*>{Ann});
}

RUN(TheRouteBudgetDelaysRoutesUnlessPendingWorkIsFinished)
{
	const auto FramesToSetOut = [](const std::function<void(UMingleSubsystem*)>& Prepare)
	{
		FGame Game;
		for (int32 Index = 0; Index < 20; ++Index)
		{
			Game.Place<AMingleWall>(std::to_string(Index).c_str(), 200.0 * (Index + 1), Index % 2 * 100.0, 90.0);
		}
		UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
		Ann->MoveTo(Game.At(2100.0, 0.0));
		Prepare(Game.Mingle());
		Game.Play(0.1);
		EXPECT(Game.PlayUntil(30.0, [&] { return Ann->Status == EMingleAgentStatus::Underway; }));
		return Game.Frames;
	};
	const int32 Usual = FramesToSetOut([](UMingleSubsystem*) {});
	const int32 Slow = FramesToSetOut([](UMingleSubsystem* Subsystem) { Subsystem->SetRouteBudget(16); });
	EXPECT(Slow > Usual);
	GetMutableDefault<UMingleSettings>()->RouteBudget = 16;
	EXPECT(FramesToSetOut([](UMingleSubsystem*) {}) == Slow);
	EXPECT(FramesToSetOut([](UMingleSubsystem* Subsystem) { Subsystem->FinishPendingWork(); }) <= Usual);
}

RUN(TheLevelStaysAsItIsThroughALoadAndIsDrawn)
{
	FGame Game;
	const int32 Kept = Game.Mingle()->AddGround(FloorBetween(-1000.0, 0.0));
	const int32 Dropped = Game.Mingle()->AddGround(FloorBetween(-2000.0, -1000.0));
	Game.Place<AMingleLink>("Link", -500.0, 300.0);
	Game.Place<AMingleZone>("Zone", -500.0, 300.0);
	Game.Play(Frame);
	const TArray<uint8> Snapshot = Game.Mingle()->SaveSnapshot();
	Game.Mingle()->RemoveGround(Dropped);
	Game.Mingle()->AddGround(FloorBetween(0.0, 1000.0));
	EXPECT(Game.Mingle()->LoadSnapshot(Snapshot));
	EXPECT(DetourAlongX(Game, -500.0, 500.0) == 0 && DetourAlongX(Game, -500.0, -1500.0) == -1);
	Game.Mingle()->RemoveGround(Kept);
	EXPECT(DetourAlongX(Game, 500.0, -500.0) == -1);

	const auto ShapesOf = [&](const TCHAR* Layer)
	{
		StandIn::ConsoleVariable(TEXT("mingle.Debug")) = Layer;
		Game.Play(Frame);
		return Game.Level.Drawn.size();
	};
	EXPECT(ShapesOf(TEXT("ground")) >= 4 && ShapesOf(TEXT("links")) == 3 && ShapesOf(TEXT("zones")) == 4);
}

RUN(BadPartsOfALevelAndBadQueriesAreNamedOnce)
{
	FGame Game;
	FMingleGroundMesh Floor = FloorBetween(-1000.0, 1000.0);
	Floor.OccluderCorners = {Game.At(0.0, 0.0), Game.At(100.0, 0.0)};
	EXPECT(Game.Mingle()->AddGround(Floor) == 0);
	EXPECT_LOGGED("Occluder Corners must hold three for each triangle, but holds 2");
	Floor.OccluderCorners.Add({NAN, 0.0, 0.0});
	EXPECT(Game.Mingle()->AddGround(Floor) == 0);
	EXPECT_LOGGED("Add Ground was refused: occluders must have finite coordinates");
	Floor.OccluderCorners.Reset();
	Floor.Indices[4] = -1;
	EXPECT(Game.Mingle()->AddGround(Floor) == 0);
	EXPECT_LOGGED("Add Ground was refused: polygons must index the 4 vertices, but polygon 1");
	Game.Mingle()->RemoveGround(0);
	EXPECT_LOGGED("no ground has the handle 0");

	Game.Place<AMingleLink>("Link", 0.0, 0.0)->Seconds = -1.0f;
	Game.Place<AMingleZone>("Zone", 0.0, 0.0)->Points[0].X = NAN;
	Game.Mingle()->SetRouteBudget(-1);
	Game.Play(0.5);
	EXPECT_LOGGED("Link: routes ignore it: seconds must");
	EXPECT_LOGGED("Zone: routes ignore it: outline must");
	EXPECT_LOGGED("Set Route Budget was refused: route budget must");

	FVector Point;
	TArray<FVector> Route = {FVector::ZeroVector};
	EXPECT(!Game.Mingle()->FindNearestStandingPoint(Game.At(0.0, 0.0), Point, 0.0f));
	EXPECT_LOGGED("Find Nearest Standing Point was refused: radius must");
	EXPECT(!Game.Mingle()->FindRoute(Game.At(NAN, 0.0), Game.At(0.0, 0.0), Route) && Route.IsEmpty());
	EXPECT_LOGGED("Find Route was refused: from must");
	EXPECT(Game.Mingle()->CastRay(Game.At(0.0, 0.0), Game.At(NAN, 0.0), Point));
	EXPECT_LOGGED("Cast Ray was refused: to must");
	EXPECT(Game.Mingle()->GetAgentsNear(Game.At(0.0, 0.0), -1.0f).IsEmpty());
	EXPECT_LOGGED("Get Agents Near was refused: reach must");

	FGame Client(NM_Client);
	EXPECT(Client.Mingle()->AddGround(FloorBetween(0.0, 100.0)) == 0);
	EXPECT_LOGGED("Add Ground does nothing on a client");
}
