// Goals, routes, walls and teleports.
#include "Harness.h"

#include "MingleWall.h"

namespace
{
std::vector<EMingleStuckReason>& ListenForStuck(UVHSocialGroups* Agent)
{
	static std::vector<EMingleStuckReason> Reasons;
	Agent->OnStuck.StandIn.push_back([](EMingleStuckReason Reason) { Reasons.push_back(Reason); });
	return Reasons;
}

/** The yaw along which an actor moves in the next frame. */
double CourseOf(const AActor* Actor, FGame& Game)
{
	const FVector Before = Actor->GetActorLocation();
	Game.Play(Frame);
	const FVector Step = Actor->GetActorLocation() - Before;
	return std::atan2(Step.Y, Step.X) * 180.0 / M_PI;
}

/** Where two agents who meet head-on are, as they pass. */
double SideTakenBy(AActor* North, AActor* South, FGame& Game)
{
	AgentOf(North)->MoveTo(Game.At(500.0, 0.0));
	AgentOf(South)->MoveTo(Game.At(-500.0, 0.0));
	EXPECT(Game.PlayUntil(10.0, [&] { return North->GetActorLocation().X > South->GetActorLocation().X; }));
	return North->GetActorLocation().Y - South->GetActorLocation().Y;
}
}

RUN(AgentsPassOnTheirRightAsAPlayerSeesIt)
{
	// To somebody who walks along +X, the right is +Y.
	for (const double Origin : {0.0, 1e6})
	{
		FGame Characters;
		Characters.Origin = {Origin, Origin, 0.0};
		EXPECT(SideTakenBy(Characters.Human("North", -500.0, 0.0), Characters.Human("South", 500.0, 0.0, 180.0),
				   Characters) > 49.0);
	}
	FGame Bare;
	EXPECT(SideTakenBy(Bare.BareAgent("North", -500.0, 0.0)->GetOwner(),
			   Bare.BareAgent("South", 500.0, 0.0)->GetOwner(), Bare) > 49.0);
}

RUN(TheSettingsChooseTheSideAndWidthOfAPass)
{
	const auto Pass = []
	{
		FGame Game;
		return SideTakenBy(
			Game.BareAgent("North", -500.0, 0.0)->GetOwner(), Game.BareAgent("South", 500.0, 0.0)->GetOwner(), Game);
	};
	const double Usual = Pass();
	GetMutableDefault<UMingleSettings>()->PersonalSpace = 90.0f;
	EXPECT(Pass() > Usual + 20.0);
	GetMutableDefault<UMingleSettings>()->PassingSide = EMinglePassingSide::Left;
	EXPECT(Pass() < -Usual - 20.0);
}

RUN(MotionLimitsReachTheCoreAndComeBackFromASnapshot)
{
	FGame Game;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
	Ann->Traits.MaxAcceleration = 25.0f;
	Ann->Traits.MaxTurnRate = 90.0f;
	Ann->Traits.MaxStrafeSpeed = 50.0f;
	Ann->MoveTo(Game.At(3000.0, 0.0));
	Game.Play(2.0);
	EXPECT(Ann->GroundSpeed > 10.0f && Ann->GroundSpeed <= 25.0f * 2.0f);

	const TArray<uint8> Snapshot = Game.Mingle()->SaveSnapshot();
	Ann->Traits = FMingleTraits();
	Game.Play(1.0);
	EXPECT(Game.Mingle()->LoadSnapshot(Snapshot));
	Game.Play(Frame);
	EXPECT(Ann->Traits.MaxAcceleration == 25.0f && Ann->Traits.MaxTurnRate == 90.0f &&
		Ann->Traits.MaxStrafeSpeed == 50.0f);
}

RUN(ACharacterWalksAtItsSpeedThroughItsMovementComponent)
{
	FGame Game;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	UVHSocialGroups* Agent = Ann->SocialGroups;
	int32 Arrivals = 0;
	Agent->OnArrived.StandIn.push_back([&] { ++Arrivals; });
	Agent->MoveTo(Game.At(0.0, 1200.0));
	Game.Play(4.0);
	EXPECT_NEAR(Ann->StandInInput.Y * 600.0, 130.0, 3.0);
	EXPECT_NEAR(Agent->GroundSpeed, 130.0f, 3.0f);
	const double Course = CourseOf(Ann, Game);
	EXPECT_NEAR(Ann->GetActorRotation().Yaw, Course, 3.0);
	EXPECT(Agent->Activity == EMingleActivity::Walking && Agent->Status == EMingleAgentStatus::Underway);

	Agent->Traits.Speed = 200.0f;
	Game.Play(2.0);
	EXPECT_NEAR(Agent->GroundSpeed, 200.0f, 5.0f);
	Game.Play(6.0);
	EXPECT(Arrivals == 1 && Agent->Activity == EMingleActivity::Standing);
}

RUN_BOTH_WAYS(AnyActorCanBeAnAgentAndKeepsItsFeetOnTheFloor)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	UVHSocialGroups* Agent = Game.BareAgent("MetaHuman", 0.0, 0.0);
	AActor* Body = Agent->GetOwner();
	Agent->FrontYaw = 90.0f;
	Agent->MoveTo(Game.At(600.0, 0.0));
	Game.Play(4.0);
	const double Course = CourseOf(Body, Game);
	EXPECT_NEAR(Body->GetActorRotation().Yaw, Course - 90.0, 3.0);

	Body->SetActorLocation(Game.At(600.0, 500.0));
	Game.Play(0.1);
	EXPECT_NEAR(Apart(Body, Game.At(600.0, 500.0)), 0.0, 5.0);
	Game.Play(8.0);
	EXPECT(Body->GetActorLocation().Equals(Game.At(600.0, 0.0), 5.0));
}

RUN(PhysicsFeelsAWalkButNotATeleport)
{
	FGame Game;
	UVHSocialGroups* Agent = Game.BareAgent("MetaHuman", 0.0, 0.0);
	const AActor* Body = Agent->GetOwner();
	Agent->MoveTo(Game.At(600.0, 0.0));
	Game.Play(2.0);
	EXPECT(Body->GetActorLocation().X > 100.0 && Body->StandInActor.Teleports == 0);

	Agent->Teleport(Game.At(0.0, 900.0), 0.0f);
	Game.Play(1.0);
	EXPECT(Body->GetActorLocation().Y > 700.0 && Body->StandInActor.Teleports == 1);
}

RUN_BOTH_WAYS(RoutesComeFromTheNavMesh)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.Blocks = {{{280.0, -400.0, 0.0}, {320.0, 300.0, 0.0}}};
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	const auto& Stuck = ListenForStuck(Ann->SocialGroups);
	Ann->SocialGroups->MoveTo(Game.At(600.0, 0.0));
	Game.Play(12.0);
	EXPECT_NEAR(Apart(Ann, Game.At(600.0, 0.0)), 0.0, 15.0);
	EXPECT(Stuck.empty());

	// The far side of a wall that has been closed into a box.
	Game.Level.Blocks.insert(Game.Level.Blocks.end(),
		{{{-300.0, -400.0, 0.0}, {-260.0, 300.0, 0.0}}, {{-300.0, 260.0, 0.0}, {320.0, 300.0, 0.0}},
			{{-300.0, -400.0, 0.0}, {320.0, -360.0, 0.0}}});
	Ann->SocialGroups->MoveTo(Game.At(0.0, 0.0));
	// On ground, an agent first walks as near as it can get.
	Game.Play(GetDefault<UMingleSettings>()->bNavMeshIsGround ? 15.0 : 5.0);
	EXPECT(Stuck == std::vector{EMingleStuckReason::NoRoute} &&
		Ann->SocialGroups->StuckReason == EMingleStuckReason::NoRoute);
}

RUN_BOTH_WAYS(OneWhoIsBlockedAsksTheNavMeshAgain)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	Ann->SocialGroups->MoveTo(Game.At(600.0, 0.0));
	Game.Play(0.5);
	Game.Level.Blocks = {{{280.0, -400.0, 0.0}, {320.0, 300.0, 0.0}}};
	Game.Play(16.0);
	EXPECT_NEAR(Apart(Ann, Game.At(600.0, 0.0)), 0.0, 15.0);
}

RUN(AGroupWalksUpAStraightRamp)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.FloorSlope = 0.2;
	ASocialGroup* Group = Game.Place<ASocialGroup>("Group", 0.0, 0.0);
	Group->AgentsInGroup = {
		Game.BareAgent("Ann", 0.0, 70.0)->GetOwner(), Game.BareAgent("Bob", 0.0, -70.0)->GetOwner()};
	Game.Play(2.0);
	const FVector Top(2000.0, 0.0, 400.0);
	Group->MoveTo(Top);
	Game.Play(30.0);
	EXPECT(Group->GetActorLocation().Equals(Top, 15.0));
	EXPECT_NEAR(Group->AgentsInGroup[0]->GetActorLocation().Z, 400.0, 30.0);
}

RUN(TheGameMayGiveItsOwnWaypoints)
{
	GetMutableDefault<UMingleSettings>()->bNavMeshIsGround = false;
	GetMutableDefault<UMingleSettings>()->RoutesPerFrame = 1;
	FGame Game;
	Game.Level.bHasNavMesh = true;
	ASocialGroup* Group = Game.Trio();
	// Dan's request for a route still waits behind the trio's when the game gives him one.
	UVHSocialGroups* Dan = Game.BareAgent("Dan", 0.0, 2000.0);
	Dan->MoveTo(Game.At(600.0, 2000.0));
	EXPECT(Game.PlayUntil(1.0, [&] { return Dan->Status == EMingleAgentStatus::WaitingForRoute; }));
	Dan->SetRoute({Game.At(300.0, 2400.0), Game.At(600.0, 2000.0)});
	EXPECT(Game.PlayUntil(8.0, [&] { return Dan->GetOwner()->GetActorLocation().Y > 2300.0; }));
	EXPECT(Game.PlayUntil(8.0, [&] { return Dan->Status == EMingleAgentStatus::Arrived; }));

	Group->MoveAlong({Game.At(600.0, 600.0), Game.At(1200.0, 0.0)});
	EXPECT(Game.PlayUntil(15.0, [&] { return Group->GetActorLocation().Y > 450.0; }));
	EXPECT(Game.PlayUntil(15.0, [&] { return !Group->IsWalking(); }));
	EXPECT_NEAR(Apart(Group, Game.At(1200.0, 0.0)), 0.0, 5.0);

	Dan->SetRoute({});
	Game.Play(0.1);
	EXPECT_LOGGED("Dan: Set Route was refused: waypoints");
}

RUN_BOTH_WAYS(SlotsAreProjectedOntoTheNavMesh)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.Blocks = {{{80.0, -500.0, 0.0}, {400.0, 500.0, 0.0}}};
	ASocialGroup* Group = Game.Place<ASocialGroup>("Group", 0.0, 0.0);
	Group->AgentsInGroup = {Game.Human("Ann", 20.0, 300.0), Game.Human("Bob", -300.0, 200.0),
		Game.Human("Cat", -300.0, -200.0), Game.Human("Dan", 20.0, -300.0)};
	Game.Play(12.0);
	for (const AActor* Member : Group->AgentsInGroup)
	{
		EXPECT(AgentOf(Member)->Status == EMingleAgentStatus::Arrived && Member->GetActorLocation().X < 51.0);
	}
}

RUN(PathsAreSpreadOverFrames)
{
	GetMutableDefault<UMingleSettings>()->bNavMeshIsGround = false;
	GetMutableDefault<UMingleSettings>()->RoutesPerFrame = 2;
	FGame Game;
	Game.Level.bHasNavMesh = true;
	for (int32 Index = 0; Index < 9; ++Index)
	{
		Game.BareAgent(std::to_string(Index).c_str(), 0.0, 200.0 * Index)->MoveTo(Game.At(900.0, 200.0 * Index));
	}
	int32 Before = 0;
	Game.Play(0.5, [&] { EXPECT(Game.Level.PathsFound - std::exchange(Before, Game.Level.PathsFound) <= 2); });
	EXPECT(Game.Level.PathsFound == 9);
}

RUN(AnObstacleThatMingleDoesNotKnowOfGivesStuck)
{
	GetMutableDefault<UMingleSettings>()->bUseNavMesh = false;
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.Blocks = {{{280.0, -2000.0, 0.0}, {320.0, 2000.0, 0.0}}};
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	const auto& Stuck = ListenForStuck(Ann->SocialGroups);
	Ann->SocialGroups->MoveTo(Game.At(600.0, 0.0));
	Game.Play(12.0);
	EXPECT(Stuck == std::vector{EMingleStuckReason::Blocked} && Ann->SocialGroups->Status == EMingleAgentStatus::Stuck);

	Ann->SocialGroups->Teleport(Game.At(400.0, 100.0), 30.0f);
	Game.Play(Frame);
	EXPECT(Ann->GetActorLocation().Equals({400.0, 100.0, 88.0}, 0.1));
	EXPECT_NEAR(Ann->GetActorRotation().Yaw, 30.0, 5.0);
	Game.Play(5.0);
	EXPECT_NEAR(Apart(Ann, Game.At(600.0, 0.0)), 0.0, 15.0);
}

RUN(WallsComeAndGoWithTheirActors)
{
	FGame Game;
	UVHSocialGroups* Agent = Game.BareAgent("Ann", 0.0, 0.0);
	AMingleWall* Wall = Game.Place<AMingleWall>("Wall", 300.0, 100.0, 90.0);
	// The greatest Y, to the right, or the least, of a walk along X to there and back.
	const auto Detour = [&]
	{
		Agent->Teleport(Game.At(0.0, 0.0), 0.0f);
		Agent->MoveTo(Game.At(600.0, 0.0));
		double Furthest = 0.0;
		Game.Play(9.0,
			[&]
			{
				Furthest = std::max(Furthest, Agent->GetOwner()->GetActorLocation().Y,
					[](double A, double B) { return std::abs(A) < std::abs(B); });
			});
		EXPECT(Agent->Status == EMingleAgentStatus::Arrived);
		return Furthest;
	};
	EXPECT(Detour() < -120.0);
	Wall->SetActorLocation(Game.At(300.0, -100.0));
	EXPECT(Detour() > 120.0);
	Wall->bBlocks = false;
	EXPECT(std::abs(Detour()) < 10.0);
	Wall->bBlocks = true;
	Wall->Kind = EMingleWallKind::Unwalkable;
	Wall->Points.Add({0.0, 100.0, 0.0});
	EXPECT(Detour() > 120.0);
	StandIn::StreamOut(Wall);
	EXPECT(std::abs(Detour()) < 10.0);
}

RUN(AgentsExitGatherStayAndWander)
{
	FGame Game;
	const TWeakObjectPtr<AVirtualHuman> Leaver = Game.Human("Leaver", 0.0, 1000.0);
	double ExitedAt = 0.0;
	Leaver->SocialGroups->OnExited.StandIn.push_back([&] { ExitedAt = Leaver->GetActorLocation().X; });
	Leaver->SocialGroups->ExitAt(Game.At(600.0, 1000.0), 150.0f);
	AVirtualHuman* Fan = Game.Human("Fan", 0.0, 2000.0);
	Fan->SocialGroups->GatherAt(Game.At(800.0, 2000.0), 200.0f);
	AVirtualHuman* Roamer = Game.Human("Roamer", 400.0, -1000.0);
	FMingleArea Ring;
	Ring.Shape = EMingleAreaShape::Ring;
	Ring.Centre = Game.At(0.0, -1000.0);
	Ring.InnerRadius = 300.0f;
	Roamer->SocialGroups->WanderIn(Ring);

	double Roamed = 0.0;
	Game.Play(30.0,
		[&]
		{
			Roamed += Roamer->SocialGroups->GroundSpeed * Frame;
			EXPECT_NEAR(Apart(Roamer, Ring.Centre), 400.0, 125.0);
		});
	EXPECT(!Leaver.IsValid() && Roamed > 300.0);
	EXPECT_NEAR(ExitedAt, 450.0, 15.0);
	EXPECT(Apart(Fan, Game.At(800.0, 2000.0)) <= 200.0);

	Roamer->SocialGroups->Stay();
	Game.Play(2.0);
	Game.Play(10.0, [&] { EXPECT(Roamer->SocialGroups->Status == EMingleAgentStatus::Idle); });
}

RUN_BOTH_WAYS(AGroupWalksTogetherRoundTheNavMesh)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.Blocks = {{{700.0, -200.0, 0.0}, {800.0, 100.0, 0.0}}};
	ASocialGroup* Group = Game.Trio();
	std::string Heard;
	Group->OnArrived.StandIn.push_back([&] { Note(Heard, "arrived"); });
	Group->OnStuck.StandIn.push_back(
		[&](EMingleStuckReason Reason) { Note(Heard, Reason == EMingleStuckReason::NoRoute ? "no route" : "stuck"); });
	Game.Play(8.0);
	Group->MoveTo(Game.At(1500.0, 0.0));
	Game.Play(2.0);
	EXPECT(Group->IsWalking());
	Game.Play(33.0);
	EXPECT(!Group->IsWalking() && StandsInRing(Group, 3));
	EXPECT_NEAR(Apart(Group, Game.At(1500.0, 0.0)), 0.0, 5.0);

	Group->MoveTo({0.0, 0.0, 5000.0});
	Game.Play(0.1);
	EXPECT_TEXT(Heard, "arrived no route");
}

RUN(ARouteFromTheNavMeshNeverWalksALink)
{
	GetMutableDefault<UMingleSettings>()->bNavMeshIsGround = false;
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.Blocks = {{{280.0, -2000.0, 0.0}, {320.0, 4000.0, 0.0}}};
	Game.Level.NavLinks = {{Game.At(200.0, 100.0), Game.At(400.0, 100.0)}};
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
	Ann->MoveTo(Game.At(600.0, 0.0));
	Game.Play(8.0);
	EXPECT(Ann->StuckReason == EMingleStuckReason::NoRoute && Ann->GetOwner()->GetActorLocation().X < 280.0);
}

RUN(ARouteThatOutgrowsTheEnginesSearchIsWalkedInParts)
{
	GetMutableDefault<UMingleSettings>()->bNavMeshIsGround = false;
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.NavBounds = {{0.0, 0.0, 0.0}, {7500.0, 900.0, 0.0}};
	Game.Level.MaxSearchNodes = 4;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 200.0, 400.0);
	Ann->Traits.Speed = 300.0f;
	std::vector<double> Arrivals;
	Ann->OnArrived.StandIn.push_back([&] { Arrivals.push_back(Ann->GetOwner()->GetActorLocation().X); });
	Ann->MoveTo(Game.At(7200.0, 400.0));
	Game.Play(35.0);
	EXPECT(Arrivals.size() == 1 && Arrivals[0] > 7150.0 && Game.Level.PathsFound > 1);
}
