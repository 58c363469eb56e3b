// Volumes, mingling, and the settings that shape a whole world.
#include "Harness.h"

#include "Components/BoxComponent.h"
#include "HAL/IConsoleManager.h"
#include "MingleCrowdVolume.h"

namespace
{
/** Enough walkers for the library to use threads. */
void AddThrong(FGame& Game)
{
	for (int32 Index = 0; Index < 2500; ++Index)
	{
		Game.BareAgent(std::to_string(Index).c_str(), Index % 50 * 120.0, Index / 50 * 120.0)
			->MoveTo(Game.At(0.0, 0.0));
	}
}

/** Where a small crowd stands after a few seconds: any change to the simulation shows in it. */
std::vector<FVector> Outcome(const std::function<void(FGame&)>& Prepare = nullptr)
{
	FGame Game;
	Game.Player(9000.0, 0.0, 0.0);
	const AMingleCrowdVolume* Volume = Game.Place<AMingleCrowdVolume>("Crowd", 0.0, 0.0);
	if (Prepare)
	{
		Prepare(Game);
	}
	Game.Play(5.0);
	std::vector<FVector> Locations;
	for (const AActor* Person : Volume->GetPeople())
	{
		Locations.push_back(Person->GetActorLocation());
	}
	return Locations;
}
}

RUN(AVolumeFillsItselfWithWanderersAndTakesThemAway)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	Game.Level.Blocks = {{{1900.0, 900.0, 0.0}, {2100.0, 1100.0, 0.0}}};
	AMingleCrowdVolume* Volume = Game.Place<AMingleCrowdVolume>("Crowd", 2000.0, 1000.0, 90.0);
	Volume->FindComponentByClass<UBoxComponent>()->SetRelativeScale3D({2.0, 1.0, 1.0});
	Volume->Count = 15;
	std::map<EMingleActivity, int32> Seen;
	double Longest = 0.0;
	Game.Play(40.0,
		[&]
		{
			for (const AActor* Person : Volume->GetPeople())
			{
				const FVector Offset = (Person->GetActorLocation() - Volume->GetActorLocation()).GetAbs();
				EXPECT(Offset.X < 550.0 && Offset.Y < 1050.0 && std::max(Offset.X, Offset.Y) > 100.0);
				Longest = std::max(Longest, Offset.Y);
				++Seen[AgentOf(Person)->Activity];
			}
		});
	EXPECT(Volume->GetPeople().Num() == 15 && Longest > 700.0);
	EXPECT(Seen[EMingleActivity::Walking] > 0 && Seen[EMingleActivity::LookingAround] > 0);

	const TWeakObjectPtr<AActor> Someone = Volume->GetPeople()[0];
	StandIn::StreamOut(Volume);
	Game.Play(1.0);
	EXPECT(!Someone.IsValid());
	StandIn::StreamIn({Volume});
	Game.Play(1.0);
	EXPECT(Volume->GetPeople().Num() == 15);
}

RUN(MinglersMakeGroupsThatHaveActors)
{
	UClass* Chat = StandIn::MakeBlueprint("BP_Chat", ASocialGroup::StaticClass(), nullptr);
	GetMutableDefault<UMingleSettings>()->SpontaneousGroupClass = Chat;
	FGame Game;
	AMingleCrowdVolume* Party = Game.Place<AMingleCrowdVolume>("Party", 0.0, 0.0);
	Party->Behaviour = EMingleCrowdBehaviour::Mingle;
	int32 Alive = 0;
	Game.Mingle()->OnGroupFormed.StandIn.push_back(
		[&](ASocialGroup* Group) { Alive += Group->GetClass() == Chat && Group->IsSpontaneous(); });
	Game.Mingle()->OnGroupEnded.StandIn.push_back([&](ASocialGroup*) { --Alive; });
	Game.Play(40.0, [&] { EXPECT(Alive == Game.Mingle()->GetGroups().Num()); });

	EXPECT(Alive > 0);
	for (const ASocialGroup* Group : Game.Mingle()->GetGroups())
	{
		EXPECT(Group->GetMembers().Num() >= 2 && Group->bSmallTalk);
		EXPECT(AgentOf(Group->GetMembers()[0])->GetGroup() == Group &&
			Apart(Group->GetMembers()[0], Group->GetActorLocation()) < 400.0);
	}
	Party->Destroy();
	Game.Play(3.0);
	EXPECT(Alive == 0 && Game.Mingle()->GetGroups().IsEmpty());
}

RUN(SettingsAndTheNaturalPresetTakeEffectDuringPlay)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Game.Play(8.0);
	Group->ConversationDistance = 200.0f;
	Game.Play(6.0);
	EXPECT(StandsInRing(Group, 3, 200.0));

	Group->UseNaturalPreset();
	Game.Play(6.0);
	EXPECT(Group->Irregularity > 0.0f);
	EXPECT_NEAR(Apart(Group->GetMembers()[0], Group->GetMembers()[1]->GetActorLocation()), 85.0, 20.0);
}

RUN(EachWorldSettingReachesTheSimulation)
{
	const std::vector<FVector> Usual = Outcome();
	EXPECT(Usual.size() == 10 && Outcome() == Usual);
	EXPECT(Outcome([](FGame& Game) { Game.Mingle()->SetDetailDistance(500.0f); }) != Usual);

	UMingleSettings& Settings = *GetMutableDefault<UMingleSettings>();
	const auto Matters = [&Usual](auto& Setting, auto Value)
	{
		const TGuardValue Change(Setting, Value);
		return Outcome() != Usual;
	};
	EXPECT(Matters(Settings.Seed, 7));
	EXPECT(Matters(Settings.TickRate, 20));
	EXPECT(Matters(Settings.SteeringModel, EMingleSteeringModel::Paper));
	EXPECT(Matters(Settings.DetailDistance, 500.0f));
}

RUN(ALargeCrowdUsesParallelForWithTheSameResult)
{
	std::vector<TArray<uint8>> Snapshots;
	for (const bool bThreads : {false, true})
	{
		GetMutableDefault<UMingleSettings>()->bUseWorkerThreads = bThreads;
		FGame Game;
		AddThrong(Game);
		Game.Play(0.2);
		EXPECT((StandIn::Process().ParallelFors > 0) == bThreads);
		Snapshots.push_back(Game.Mingle()->SaveSnapshot());
	}
	EXPECT(!Snapshots[0].IsEmpty() && Snapshots[0] == Snapshots[1]);
}

RUN(AFaultInTheLibraryStopsOneWorldAndNotTheEditor)
{
	FGame Broken;
	AddThrong(Broken);
	ASocialGroup* Group = Broken.Trio();
	StandIn::Process().bDropsJobs = true;
	// Rust would also print the fault among the results.
	EXPECT(std::freopen("/dev/null", "w", stderr));
	Broken.Play(0.2);
	Group->StopDialogue();
	Broken.Play(0.2);
	EXPECT_LOGGED("because of a fault in Mingle. Please report it: ");

	FGame Sound;
	Group = Sound.Trio();
	Sound.Play(10.0);
	EXPECT(StandsInRing(Group, 3));
}

RUN(TheConsoleVariableChoosesWhatIsDrawn)
{
	FGame Game;
	Game.Origin = {100.0, 200.0, 0.0};
	Game.Trio();
	const std::vector<StandIn::FDrawnShape>& Drawn = Game.Level.Drawn;
	const auto Show = [&](const TCHAR* Layers)
	{
		StandIn::ConsoleVariable(TEXT("mingle.Debug")) = Layers;
		Game.Play(0.1);
		return Drawn.size();
	};
	EXPECT(Show(TEXT("0")) == 0);
	EXPECT(Show(TEXT("1")) > 15);
	EXPECT(Show(TEXT("rings,labels")) == 4 && Drawn.back().Kind == TEXT("Underway"));
	EXPECT(Drawn.front().Kind == TEXT("circle") && Drawn.front().Location.Equals(Game.At(0.0, 0.0), 3.0));
	EXPECT_NEAR(Drawn.front().Radius, 80.8, 0.1);
}
