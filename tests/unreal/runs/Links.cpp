// Ladders, drops and lifts.
#include "Floors.h"
#include "Harness.h"

#include "GameFramework/CharacterMovementComponent.h"
#include "MingleLink.h"

namespace
{
/** A yard, a balcony 300 cm above it, and a ladder between them. */
struct FBalcony : FGame
{
	FBalcony()
	{
		Mingle()->AddGround(FloorBetween(-1000.0, 0.0));
		Mingle()->AddGround(FloorBetween(0.0, 1000.0, 300.0));
		Ladder->EndPoint = {200.0, 0.0, 300.0};
	}

	/** Sends an agent up, and notes its events. */
	void Send(UVHSocialGroups* Agent, double Y = 200.0)
	{
		Agent->OnLinkEntered.StandIn.push_back(
			[this](AMingleLink* Link, FVector ExitLocation)
			{
				Note(Heard, "entered");
				EXPECT(Link == Ladder && ExitLocation.Equals(Top, 1.0));
			});
		Agent->OnLinkLeft.StandIn.push_back([this](AMingleLink* Link) { Note(Heard, Link ? "left" : "lost"); });
		Agent->OnArrived.StandIn.push_back([this] { Note(Heard, "arrived"); });
		Agent->OnStuck.StandIn.push_back([this](EMingleStuckReason) { Note(Heard, "stuck"); });
		Agent->MoveTo({500.0, Y, 300.0});
	}

	/** Sends Ann up, and plays until she is a third of the way along the ladder. */
	AVirtualHuman* StartClimbing()
	{
		AVirtualHuman* Ann = Human("Ann", -400.0, 200.0);
		Send(Ann->SocialGroups);
		EXPECT(PlayUntil(10.0, [Ann] { return Ann->GetActorLocation().Z > 188.0; }));
		// The stand-in has one floor, which is the balcony from now on.
		Level.FloorHeight = 300.0;
		return Ann;
	}

	bool PlayUntilHeard(const char* Words)
	{
		return PlayUntil(15.0, [&] { return Heard == Words; });
	}

	const FVector Top = {100.0, 0.0, 300.0};
	const FVector HalfHeight = {0.0, 0.0, 88.0};
	AMingleLink* Ladder = Place<AMingleLink>("Ladder", -100.0, 0.0);
	std::string Heard;
};

bool Walks(const ACharacter* Character)
{
	return Character->GetCharacterMovement()->StandInMode == MOVE_Walking;
}
}

RUN(ACharacterIsCarriedAlongATimedLink)
{
	FBalcony Game;
	std::string LadderHeard;
	Game.Ladder->OnAgentEntered.StandIn.push_back(
		[&](AActor* Agent, FVector) { Note(LadderHeard, "+" + NameOf(Agent)); });
	Game.Ladder->OnAgentLeft.StandIn.push_back([&](AActor* Agent) { Note(LadderHeard, "-" + NameOf(Agent)); });
	AVirtualHuman* Ann = Game.StartClimbing();
	EXPECT(Ann->SocialGroups->Status == EMingleAgentStatus::OnLink && !Walks(Ann));

	// It rises 300 cm in the 60 ticks of 2 s.
	for (int32 Tick = 0; Tick < 30; ++Tick)
	{
		const double Height = Ann->GetActorLocation().Z;
		Game.Play(2.0 * Frame);
		EXPECT_NEAR(Ann->GetActorLocation().Z - Height, 5.0, 0.1);
	}
	EXPECT(Game.PlayUntilHeard("entered left"));
	EXPECT(Ann->GetActorLocation().Equals(Game.Top + Game.HalfHeight, 1.0) && Walks(Ann));
	Game.Play(8.0);
	EXPECT_TEXT(Game.Heard, "entered left arrived");
	EXPECT_TEXT(LadderHeard, "+Ann -Ann");
	EXPECT(Ann->StandInActor.Teleports == 0);
}

RUN(ATimedLinkThatIsCutShortPutsItsCharacterAtTheExit)
{
	for (const bool bSwitchedOff : {false, true})
	{
		FBalcony Game;
		AVirtualHuman* Ann = Game.StartClimbing();
		if (bSwitchedOff)
		{
			Game.Ladder->bEnabled = false;
		}
		else
		{
			Ann->SocialGroups->FinishLink();
		}
		Game.Play(0.1);
		EXPECT(Ann->GetActorLocation().Equals(Game.Top + Game.HalfHeight, 15.0) && Walks(Ann));
		Game.Play(8.0);
		EXPECT_TEXT(Game.Heard, bSwitchedOff ? "entered lost arrived" : "entered left arrived");
	}
}

RUN(ACharacterThatIsTakenOffALinkWalksAgain)
{
	FBalcony Teleported;
	AVirtualHuman* Ann = Teleported.StartClimbing();
	Ann->SocialGroups->Teleport({800.0, 0.0, 300.0}, 0.0f);
	Teleported.Play(0.2);
	EXPECT(Ann->GetActorLocation().X > 750.0 && Walks(Ann));
	EXPECT_TEXT(Teleported.Heard, "entered left");

	FBalcony Streamed;
	Ann = Streamed.StartClimbing();
	StandIn::StreamOut(Ann);
	Streamed.Play(0.1);
	EXPECT(Walks(Ann));
}

RUN(TheGamePlaysALinkThatIsNotTimedWhileOthersWait)
{
	FBalcony Game;
	Game.Ladder->bTimed = false;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", -300.0, 200.0);
	UVHSocialGroups* Bob = Game.BareAgent("Bob", -700.0, -200.0);
	Ann->FinishLink();
	Game.Send(Ann);
	Bob->MoveTo({500.0, -200.0, 300.0});
	Game.Play(10.0);
	EXPECT_LOGGED("Ann: Finish Link was refused: agent must be on a link");
	EXPECT(Ann->Status == EMingleAgentStatus::OnLink && Bob->Status == EMingleAgentStatus::WaitingForLink);

	const FVector HalfWay(0.0, 0.0, 150.0);
	Ann->GetOwner()->SetActorLocation(HalfWay);
	Game.Play(1.0);
	EXPECT(Ann->GetOwner()->GetActorLocation() == HalfWay && Ann->Status == EMingleAgentStatus::OnLink);
	Ann->FinishLink();
	Game.Play(0.1);
	EXPECT(Ann->GetOwner()->GetActorLocation().Equals(Game.Top, 10.0));
	Game.Play(8.0);
	EXPECT_TEXT(Game.Heard, "entered left arrived");
	EXPECT(Bob->Status == EMingleAgentStatus::OnLink);
}

RUN(TheGameMovesACharacterOverALinkThatIsNotTimed)
{
	FBalcony Game;
	Game.Ladder->bTimed = false;
	AVirtualHuman* Ann = Game.Human("Ann", -400.0, 200.0);
	Game.Send(Ann->SocialGroups);
	EXPECT(Game.PlayUntilHeard("entered"));
	Ann->SetActorRotation(FRotator(0.0, 123.0, 0.0));
	Game.Play(1.0);
	EXPECT(Walks(Ann) && Ann->GetActorRotation().Yaw == 123.0);

	Game.Level.FloorHeight = 300.0;
	Ann->SetActorLocation(Game.Top + Game.HalfHeight);
	Ann->SocialGroups->FinishLink();
	Game.Play(8.0);
	EXPECT_TEXT(Game.Heard, "entered left arrived");
}

RUN(AOneWayLinkLeadsFromItsStart)
{
	FBalcony Game;
	const FVector Below(-500.0, 0.0, 0.0);
	TArray<FVector> Route;
	Game.Play(Frame);
	EXPECT(Game.Mingle()->FindRoute(Game.Top, Below, Route));
	Game.Ladder->bOneWay = true;
	Game.Play(Frame);
	EXPECT(!Game.Mingle()->FindRoute(Game.Top, Below, Route) && Game.Mingle()->FindRoute(Below, Game.Top, Route));
	Game.Ladder->Destroy();
	Game.Play(Frame);
	EXPECT(!Game.Mingle()->FindRoute(Below, Game.Top, Route));
}

RUN(ALoadPutsAClimberAtTheNearerEndOfItsLink)
{
	FBalcony Game;
	AVirtualHuman* Ann = Game.StartClimbing();
	const TArray<uint8> Snapshot = Game.Mingle()->SaveSnapshot();
	Game.Play(0.5);
	Game.Level.FloorHeight = 0.0;
	EXPECT(Game.Mingle()->LoadSnapshot(Snapshot));
	Game.Play(Frame);
	EXPECT(Ann->GetActorLocation().Equals(Game.Ladder->GetActorLocation() + Game.HalfHeight, 5.0));
	EXPECT(Game.PlayUntilHeard("entered lost entered"));
	Game.Level.FloorHeight = 300.0;
	EXPECT(Game.PlayUntilHeard("entered lost entered left arrived"));
}
