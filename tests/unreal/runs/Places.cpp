// Places, routines and sources.
#include "Match.h"
#include "Tavern.h"

#include "GameFramework/CharacterMovementComponent.h"

#include <deque>
#include <set>

namespace
{
double HeightOfFeet(const AActor* Actor)
{
	return Actor->GetActorLocation().Z - (Cast<ACharacter>(Actor) ? 88.0 : 0.0);
}
}

RUN(ATavernRunsWithNoCode)
{
	FGame Game;
	const FTavern Tavern(Game);
	std::deque<std::string> Stories;
	int32 Homeward = 0;
	Tavern.Door->OnAgentEntered.StandIn.push_back(
		[&](AActor* Guest)
		{
			Listen(Guest, Stories.emplace_back());
			AgentOf(Guest)->OnExited.StandIn.push_back([&] { ++Homeward; });
		});
	int32 LongestQueue = 0, Laps = 0, LastStep = 0, Talks = 0;
	Game.Play(60.0,
		[&]
		{
			EXPECT(Tavern.Door->GetPeople().Num() <= 5);
			for (const AActor* Guest : Tavern.Door->GetPeople())
			{
				EXPECT_NEAR(HeightOfFeet(Guest), 0.0, 0.1);
			}
			LongestQueue = std::max(LongestQueue, Tavern.Bar->GetWaiting().Num());
			const int32 Step = Tavern.Waiter->SocialGroups->GetRoutineStepIndex();
			Laps += Step < std::exchange(LastStep, Step);
			Talks += Tavern.Tables[0]->GetGroup()->GetSpeaker() || Tavern.Tables[1]->GetGroup()->GetSpeaker();
		});
	EXPECT(Homeward >= 2 && Stories.size() >= 7 && LongestQueue >= 3 && Laps >= 4 && Talks > 0);
	for (size_t Guest = 0; Guest < 2; ++Guest)
	{
		const std::string Story = Stories[Guest].substr(Stories[Guest].find("taken"));
		const std::string Seat = Story.substr(Story.rfind("left:") + 5);
		EXPECT_TEXT(Story, "taken:Bar:0 left:Bar:0 taken:" + Seat + " left:" + Seat);
	}
}

RUN(BodiesSlideOntoSolidChairsAndAClientSeesThemSit)
{
	FMatch Match;
	FGame& Game = Match.Server;
	AMinglePlace* Table = PlaceTable(Game, "Table", 800.0, 0.0);
	AVirtualHuman* Dan = Game.Human("Dan", 800.0, -400.0);
	AActor* Bare = Game.BareAgent("Bare", 800.0, 400.0)->GetOwner();
	Dan->SocialGroups->UsePlace(Table);
	AgentOf(Bare)->UseAnyPlace(TEXT("Table"));
	Match.Play(8.0);
	EXPECT_LOGGED("Bare: clients will not see it move");
	int32 Slot = -1;
	EXPECT(AgentOf(Bare)->GetPlace(Slot) == Table && Slot == 1 && Table->GetHolders() == TArray<AActor*>{Dan, Bare});
	EXPECT(Apart(Dan, Game.At(800.0, -70.0)) < 3.0 && Apart(Bare, Game.At(800.0, 70.0)) < 3.0);
	EXPECT(AngleOff(Dan, Game.At(800.0, 0.0)) < 5.0 && HeightOfFeet(Dan) == 0.0 && HeightOfFeet(Bare) == 0.0);

	const UVHSocialGroups* Seen = Match.OnClient(Dan)->SocialGroups;
	EXPECT(Seen->Status == EMingleAgentStatus::Seated && Seen->SeatedWeight == 1.0f);
	const auto IsLoweredNeck = [](UActorComponent* Part)
	{ return NameOf(Part) == "FigureNeck" && Cast<USceneComponent>(Part)->GetComponentLocation().Z < 115.0; };
	EXPECT(Seen->GetOwner()->GetComponents().ContainsByPredicate(IsLoweredNeck));
	EXPECT(Seen->GetGroup() == Match.OnClient(Table->GetGroup()) && Seen->GetGroup());

	Dan->SocialGroups->MoveTo(Game.At(800.0, -500.0));
	Match.Play(8.0);
	EXPECT(Apart(Dan, Game.At(800.0, -500.0)) < 15.0 && Seen->SeatedWeight == 0.0f);
	EXPECT(Dan->GetCharacterMovement()->StandInMode == MOVE_Walking);
}

RUN(SlotComponentsAndAPlacedConversationMakeATable)
{
	FGame Game;
	const auto AddSlots = [](UObject* Actor)
	{
		for (const double Side : {-1.0, 1.0})
		{
			UMingleSlotComponent* Slot = NewObject<UMingleSlotComponent>(Actor);
			Slot->SetupAttachment(Cast<AActor>(Actor)->GetRootComponent());
			Slot->SetRelativeLocationAndRotation({60.0 * Side, 0.0, 0.0}, {0.0, 90.0 + 90.0 * Side, 0.0});
		}
	};
	AMinglePlace* Table = Game.Place<AMinglePlace>(
		"Table", 0.0, 0.0, 90.0, StandIn::MakeBlueprint("BP_Table", AMinglePlace::StaticClass(), AddSlots));
	ASocialGroup* Talk = Game.Place<ASocialGroup>("Talk", 900.0, 0.0);
	GiveLines(Talk, 2, 1.0f);
	Table->bConverses = true;
	Table->Conversation = Talk;
	const FDiary Diary(Talk);
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, -200.0);
	std::string Heard;
	Listen(Ann, Heard);
	for (AVirtualHuman* Guest : {Ann, Game.Human("Bob", 0.0, 400.0)})
	{
		Guest->SocialGroups->StartingGoal = GoalOf(EMingleGoalKind::UsePlace, Table);
	}
	Game.Play(12.0);
	EXPECT(Apart(Ann, Game.At(0.0, -60.0)) < 10.0 && AngleOff(Ann, Game.Origin) < 10.0);
	EXPECT(Table->GetGroup() == Talk && Game.Mingle()->GetGroups().Num() == 1);
	EXPECT_TEXT(Diary.Lines, "0( 0) 1( 1) end");

	Table->SetActorLocation(Game.At(300.0, 0.0));
	Game.Play(0.1);
	EXPECT_TEXT(Diary.Members, "+Ann +Bob -Ann -Bob");
	EXPECT_TEXT(Heard, "taken:Table:0 failed:Table:3 left:Table:0");
	EXPECT(Table->GetGroup() == Talk && Apart(Talk, Game.At(300.0, 0.0)) < 1.0);
}

RUN(ATavernLoadsIntoTheLevelOpenedAnew)
{
	FGame Before, After;
	const FTavern Old(Before), New(After);
	EXPECT(Before.PlayUntil(40.0, [&] { return Old.Sitters().Num() == 2; }));
	After.Play(3.0);
	for (int32 Load = 0; Load < 2; ++Load)
	{
		EXPECT(After.Mingle()->LoadSnapshot(Before.Mingle()->SaveSnapshot()));
		After.Play(1.0);
	}
	EXPECT(
		New.Door->GetPeople().Num() == 5 && New.Bar->GetWaiting().Num() > 0 && After.Mingle()->GetGroups().Num() == 2);
	for (const AActor* Sitter : Old.Sitters())
	{
		const auto IsTwin = [Sitter](const AActor* Other)
		{ return Other->GetActorLocation().Equals(Sitter->GetActorLocation(), 40.0) && HeightOfFeet(Other) == 0.0; };
		const TArray<AActor*> Twins = New.Sitters().FilterByPredicate(IsTwin);
		EXPECT(Twins.Num() == 1 && AgentOf(Twins[0])->GetGroup() && AgentOf(Twins[0])->GetRoutineStepIndex() == 1);
	}

	// The loaded routine is the actor's own, so a change to the actor reaches those who follow it.
	New.Evening->Steps = {{GoalOf(EMingleGoalKind::Exit, FVector(-400.0, 0.0, 0.0))}};
	New.Door->bEnabled = false;
	EXPECT(After.PlayUntil(20.0, [&] { return New.Door->GetPeople().IsEmpty(); }));
}

RUN(ARoutineSkipsAPlaceUntilItIsStreamedIn)
{
	FGame Game;
	AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	AMingleRoutine* Round = Game.Place<AMingleRoutine>("Round", 0.0, 0.0);
	Game.BeginPlay();
	AMinglePlace* Well = Game.Place<AMinglePlace>("Well", 200.0, 0.0);
	Round->Steps = {{GoalOf(EMingleGoalKind::UsePlace, Well)}, {GoalOf(EMingleGoalKind::Stay), 1.0f}};
	Round->bLooped = true;
	Ann->SocialGroups->StartRoutine(Round);
	EXPECT(Game.PlayUntil(2.0, [&] { return Ann->SocialGroups->GetRoutineStepIndex() == 1; }));
	for (int32 Visit = 0; Visit < 2; ++Visit)
	{
		StandIn::StreamIn({Well});
		EXPECT(Game.PlayUntil(6.0, [&] { return Ann->SocialGroups->Status == EMingleAgentStatus::UsingSlot; }));
		Ann->SocialGroups->LeavePlace();
		StandIn::StreamOut(Well);
		Game.Play(0.5);
		EXPECT(Ann->SocialGroups->Status != EMingleAgentStatus::UsingSlot);
	}
}

RUN(PassersByStopInAnAudience)
{
	FGame Game;
	AMinglePlace* Busker = Game.Place<AMinglePlace>("Busker", 0.0, 0.0, 90.0);
	Busker->bIsAudience = true;
	Busker->AudienceArc = 90.0f;
	Busker->Attracts = 1.0f;
	Busker->Seconds = 5.0f;
	AVirtualHuman* Ann = Game.Human("Ann", -1000.0, 400.0);
	Ann->SocialGroups->MoveTo(Game.At(1000.0, 400.0));
	EXPECT(Game.PlayUntil(15.0, [&] { return Ann->SocialGroups->Status == EMingleAgentStatus::Watching; }));
	EXPECT(std::abs(Apart(Ann, Game.Origin) - 250.0) < 30.0 && Ann->GetActorLocation().Y > 150.0);
	EXPECT(Game.PlayUntil(20.0, [&] { return Apart(Ann, Game.At(1000.0, 400.0)) < 15.0; }));
}

RUN(ASourceSendsPartiesOfVariedPeopleAndTakesThemWithIt)
{
	FGame Game;
	AMingleSource* Gate = Game.Place<AMingleSource>("Gate", 0.0, 0.0);
	Gate->Goal = GoalOf(EMingleGoalKind::Exit, FVector(9000.0, 0.0, 0.0));
	Gate->PartySizes = {2};
	Gate->Rate = 2.0f;
	Gate->Until = 3.0f;
	Gate->bVariesTraits = true;
	Gate->Traits.Neuroticism = 0.6f;
	Gate->VariedTo.Neuroticism = 0.9f;
	Game.Play(5.0, [&] { EXPECT(Gate->GetPeople().Num() % 2 == 0); });
	const TArray<AActor*> People = Gate->GetPeople();
	std::set<float> Drawn;
	for (const AActor* Person : People)
	{
		Drawn.insert(AgentOf(Person)->Traits.Neuroticism);
		EXPECT(Person->GetActorLocation().X > 100.0);
	}
	EXPECT(People.Num() >= 4 && Drawn.size() == static_cast<size_t>(People.Num()) && *Drawn.begin() >= 0.6f);
	Game.Play(3.0);
	EXPECT(Gate->GetPeople() == People);
	Gate->Destroy();
	EXPECT(!IsValid(People[0]));
}

RUN(MistakesInPlacesRoutinesAndSourcesAreNamedOnce)
{
	FGame Game;
	Game.Mingle()->AddGround(FloorBetween(-500.0, 500.0));
	AMinglePlace* Bar = Game.Place<AMinglePlace>("Bar", 0.0, 0.0);
	Bar->Queue = {{100.0, 0.0, 0.0}};
	Game.Place<AMinglePlace>("Island", 2000.0, 0.0);
	AMingleRoutine* Spin = Game.Place<AMingleRoutine>("Spin", 0.0, 0.0);
	Spin->Steps = {{GoalOf(EMingleGoalKind::MoveTo)}};
	Spin->bLooped = true;
	Game.Place<AMingleRoutine>("Blank", 0.0, 0.0)->Steps = {{GoalOf(EMingleGoalKind::UsePlace, Spin)}};
	Game.Place<AMingleSource>("Empty", 0.0, 0.0)->VHTypes.Reset();
	Game.Place<AMingleSource>("Roof", 0.0, 0.0)->SetActorLocation({0.0, 0.0, 900.0});
	UVHSocialGroups* Ann = Game.Human("Ann", 0.0, 200.0)->SocialGroups;
	Ann->UsePlace(Bar);
	Ann->Follow(nullptr);
	Game.Play(9.0);
	EXPECT_LOGGED("Bar: agents ignore it: queue");
	EXPECT_LOGGED("nobody can reach slot 0");
	EXPECT_LOGGED("no time need pass");
	EXPECT_LOGGED("Blank: step 0 needs a Mingle Place as its target.");
	EXPECT_LOGGED("Empty: it spawns nobody");
	EXPECT_LOGGED("Roof: agents ignore it: area has no ground");
	EXPECT_LOGGED("Ann: Use Place was refused, because Bar is not in Mingle's simulation.");
	EXPECT_LOGGED("Ann: Follow needs an agent or a player's pawn");
}
