// The engine's navigation mesh as Mingle's ground.
#include "Floors.h"
#include "Harness.h"

namespace
{
struct FMeshGame : FGame
{
	FMeshGame() { Level.bHasNavMesh = true; }

	/** Whether Mingle has a route along X, once it has had time to notice any change. */
	bool Connects(double FromX, double ToX)
	{
		Play(0.5);
		TArray<FVector> Route;
		return Mingle()->FindRoute(At(FromX, 0.0), At(ToX, 0.0), Route);
	}

	/** A wall across the whole mesh at X = 300, and a link over it. */
	void BuildWallAndLink()
	{
		Level.Blocks = {{{280.0, -2000.0, 0.0}, {320.0, 4000.0, 0.0}}};
		Level.NavLinks = {{At(150.0, 100.0), At(450.0, 100.0)}};
	}
};
}

RUN(ACrowdKeepsOutOfSceneryWithNoSetUp)
{
	FMeshGame Game;
	// A wall with a door of 130 cm, which lies on the border between two tiles.
	Game.Level.Blocks = {{{280.0, -2000.0, 0.0}, {320.0, -65.0, 0.0}}, {{280.0, 65.0, 0.0}, {320.0, 4000.0, 0.0}}};
	std::vector<UVHSocialGroups*> Agents;
	for (int32 Index = 0; Index < 8; ++Index)
	{
		Agents.push_back(Game.BareAgent(std::to_string(Index).c_str(), 0.0, Index * 100.0 - 350.0));
		Agents.back()->MoveTo(Game.At(1200.0, Index * 100.0 - 350.0));
	}
	Game.Play(40.0,
		[&]
		{
			for (const UVHSocialGroups* Agent : Agents)
			{
				EXPECT(!StandIn::TouchesScenery(Game.Level, Agent->GetOwner()->GetActorLocation(), 15.0, 170.0));
			}
		});
	for (const UVHSocialGroups* Agent : Agents)
	{
		EXPECT(Agent->Status == EMingleAgentStatus::Arrived);
	}
	EXPECT(Game.Level.PathsFound == 0);
}

RUN(OnlyTilesThatAreBuiltAgainAreReadAgain)
{
	FMeshGame Game;
	EXPECT(Game.Connects(0.0, 1500.0) && Game.Level.TilesRead == 16);
	Game.Level.Blocks = {{{280.0, -2000.0, 0.0}, {320.0, 4000.0, 0.0}}};
	EXPECT(!Game.Connects(0.0, 1500.0) && Game.Level.TilesRead == 20);

	// Read in the very frame in which the engine builds them.
	Game.Level.Blocks.clear();
	Game.Mingle()->FinishPendingWork();
	Game.Play(Frame);
	EXPECT(Game.Level.TilesRead == 24 && Game.Connects(0.0, 1500.0) && Game.Level.TilesRead == 24);
}

RUN(AnAgentGoesOnWhenItsTilesAreStreamedIn)
{
	FMeshGame Game;
	Game.Level.NavBounds.Greatest.X = 900.0;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 600.0, 0.0);
	Ann->MoveTo(Game.At(1500.0, 0.0));
	EXPECT(Game.PlayUntil(10.0, [&] { return Ann->StuckReason == EMingleStuckReason::NoRoute; }));
	Game.Level.NavBounds.Greatest.X = 1900.0;
	EXPECT(Game.PlayUntil(15.0, [&] { return Ann->Status == EMingleAgentStatus::Arrived; }));
	EXPECT_NEAR(Apart(Ann->GetOwner(), Game.At(1500.0, 0.0)), 0.0, 15.0);
	Game.Level.NavBounds.Least.X = 1000.0;
	EXPECT(!Game.Connects(1500.0, 0.0));
}

RUN(ManyNewTilesAreReadOverSeveralFrames)
{
	FMeshGame Game;
	Game.Play(0.1);
	Game.Level.NavBounds.Greatest.X = 9000.0;
	int32 Before = Game.Level.TilesRead;
	Game.Play(0.5, [&] { EXPECT(Game.Level.TilesRead - std::exchange(Before, Game.Level.TilesRead) <= 8); });
	EXPECT(Game.Connects(0.0, 9000.0));
}

RUN(TheMeshsLinksKeepTheirDirectionAndTheirSwitch)
{
	FMeshGame Game;
	Game.BuildWallAndLink();
	EXPECT(Game.Connects(0.0, 600.0) && !Game.Connects(600.0, 0.0));
	Game.Level.NavLinks[0].bBothWays = true;
	EXPECT(Game.Connects(600.0, 0.0));
	EXPECT(Game.Mingle()->LoadSnapshot(Game.Mingle()->SaveSnapshot()) && Game.Connects(600.0, 0.0));
	Game.Level.NavLinks[0].bEnabled = false;
	EXPECT(!Game.Connects(0.0, 600.0));
}

RUN(TheProjectChoosesWhoPlaysTheMeshsLinks)
{
	for (const EMingleNavLinks Choice :
		{EMingleNavLinks::Timed, EMingleNavLinks::PlayedByGame, EMingleNavLinks::Ignored})
	{
		GetMutableDefault<UMingleSettings>()->NavLinks = Choice;
		FMeshGame Game;
		Game.BuildWallAndLink();
		UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
		Ann->MoveTo(Game.At(600.0, 0.0));
		int32 FramesOnLink = 0;
		Game.Play(10.0, [&] { FramesOnLink += Ann->Status == EMingleAgentStatus::OnLink; });
		const EMingleAgentStatus Endings[] = {
			EMingleAgentStatus::Arrived, EMingleAgentStatus::OnLink, EMingleAgentStatus::Stuck};
		EXPECT(Ann->Status == Endings[static_cast<int32>(Choice)]);
		if (Choice == EMingleNavLinks::Timed)
		{
			EXPECT_NEAR(FramesOnLink, 60, 12);
			EXPECT_NEAR(FloatOf(Ann->GetOwner()), 0.0, 0.1);
		}
	}
}

RUN(TheMeshGivesWayToTheGamesGroundAndComesBack)
{
	FMeshGame Game;
	EXPECT(Game.Connects(0.0, 1500.0));
	Game.Mingle()->RemoveGround(-1);
	EXPECT_LOGGED("no ground has the handle -1");
	const int32 Handle = Game.Mingle()->AddGround(FloorBetween(-500.0, 500.0));
	EXPECT(!Game.Connects(0.0, 1500.0));
	Game.Mingle()->RemoveGround(Handle);
	EXPECT(Game.Connects(0.0, 1500.0) && !Game.Connects(0.0, 5000.0));
}

RUN(AnActorThatIsPlacedDirectlyComesOffALinkOnTheUpperFloor)
{
	GetMutableDefault<UMingleSettings>()->NavLinks = EMingleNavLinks::PlayedByGame;
	FMeshGame Game;
	Game.Level.Solids = {{{{300.0, -500.0, 280.0}, {900.0, 500.0, 300.0}}}};
	Game.Level.NavLinks = {{Game.At(200.0, 100.0), {420.0, 100.0, 300.0}}};
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
	Ann->OnLinkEntered.StandIn.push_back([Ann](AMingleLink*, FVector) { Ann->FinishLink(); });
	Ann->MoveTo({700.0, 0.0, 300.0});
	Game.Play(10.0);
	EXPECT(Ann->GetOwner()->GetActorLocation().Equals({700.0, 0.0, 300.0}, 10.0));
}
