// The guide's three walk-throughs in a house with an upper floor, which has a navigation mesh and no other set-up.
#include "Floors.h"
#include "Match.h"
#include "Skeleton.h"

#include "AIController.h"

namespace
{
/** The trio starts on the ground, and its group is on the upper floor. A client watches. */
struct FHouse : FMatch
{
	static constexpr double Upstairs = 306.0;

	FHouse()
	{
		// Seventeen steps rise along X, from 500 to a landing at 1010. The upper floor lies beside them, on +Y.
		StandIn::FLevel& Level = Server.Level;
		Level.bHasNavMesh = true;
		for (int32 Step = 0; Step < 17; ++Step)
		{
			Level.Solids.push_back({{{500.0 + 30.0 * Step, -150.0, 0.0}, {1300.0, 150.0, 18.0 * (Step + 1)}}});
		}
		Level.Solids.push_back({{{1010.0, 150.0, Upstairs - 20.0}, {1300.0, 300.0, Upstairs}}});
		Level.Solids.push_back({{{300.0, 300.0, Upstairs - 20.0}, {1300.0, 1400.0, Upstairs}}});
		Group->SetActorLocation({800.0, 850.0, Upstairs});
	}

	/** A MetaHuman: a replicated actor without a movement component, whose front is its Y. */
	static UClass* MetaHumanClass()
	{
		return StandIn::MakeBlueprint("BP_MetaHuman", APawn::StaticClass(),
			[](UObject* Actor)
			{
				Cast<AActor>(Actor)->SetRootComponent(NewObject<USceneComponent>(Actor));
				NewObject<UVHSocialGroups>(Actor)->FrontYaw = 90.0f;
				NewObject<UVHGazing>(Actor);
				NewObject<UVHSpeech>(Actor);
			});
	}

	/** Plays until the members have stopped on their slots. Their feet must be on the floor or a step throughout. */
	void PlayUntilSettled()
	{
		const auto IsUnsettled = [](const AActor* Member)
		{ return AgentOf(Member)->Status != EMingleAgentStatus::Arrived; };
		for (int32 Second = 0; Second == 0 || (Second < 60 && Group->GetMembers().ContainsByPredicate(IsUnsettled));
			 ++Second)
		{
			Play(1.0, [this] { CheckFeet(); });
		}
		Play(2.0);
	}

	void CheckFeet()
	{
		for (const AActor* Member : Group->GetMembers())
		{
			EXPECT_NEAR(FloatOf(Member), 0.0, 0.1);
			StepsTrodden[Member] += Member->GetActorLocation().X > 700.0 && Member->GetActorLocation().X < 800.0 &&
				std::abs(Member->GetActorLocation().Y) < 150.0 && Member->GetActorLocation().Z > 100.0;
		}
	}

	/** Whether so many members stand upstairs on the ring. */
	bool IsGatheredUpstairs(int32 Size) const
	{
		const auto IsAway = [&](const AActor* Member)
		{
			const double Feet = Member->GetActorLocation().Z - (Cast<ACharacter>(Member) ? 88.0 : 0.0);
			return std::abs(Feet - Upstairs) > 0.1 ||
				std::abs(Apart(Member, Group->GetActorLocation()) - 70.0 / std::sin(M_PI / Size)) > 10.0;
		};
		return Group->GetMembers().Num() == Size && !Group->GetMembers().ContainsByPredicate(IsAway);
	}

	std::map<const AActor*, int32> StepsTrodden;
};

double Off(double Yaw, const AActor* From, const AActor* To)
{
	return std::abs(FRotator::NormalizeAxis(Yaw - (To->GetActorLocation() - From->GetActorLocation()).Rotation().Yaw));
}
}

RUN(TwoStoreysQuickStart)
{
	FHouse House;
	APawn* MetaHuman = House.Server.Place<APawn>("MetaHuman", 0.0, 100.0, 0.0, FHouse::MetaHumanClass());
	House.Group->AgentsInGroup.Add(MetaHuman);
	const FDiary Diary(House.Group);

	// A player who stands right below the ring is not noticed.
	APawn* Player = House.Server.Player(800.0, 1000.0, -90.0)->GetPawn();
	House.PlayUntilSettled();
	EXPECT(House.IsGatheredUpstairs(4) && Diary.States.empty());
	for (const AActor* Member : House.Group->GetMembers())
	{
		EXPECT(House.StepsTrodden[Member] > 0);
	}

	// Upstairs, the player joins. Each figure's head, and the MetaHuman's on the client, turns to the player.
	Player->SetActorLocation({800.0, 1030.0, FHouse::Upstairs + 88.0});
	FSkeleton Body;
	Body.Node.Preset = EMingleRigPreset::MetaHumanBody;
	std::map<const AActor*, bool> HasTurned;
	House.Play(40.0,
		[&]
		{
			for (AActor* Member : House.Group->GetMembers())
			{
				const AVirtualHuman* Human = Cast<AVirtualHuman>(House.OnClient(Member));
				if (!Human)
				{
					Body.Evaluate(House.OnClient(Member), 0.0);
				}
				const double Head = Human ? VisorOf(Human).Yaw : Body.FacingOf("head").Yaw;
				const double Front = Member->GetActorRotation().Yaw + AgentOf(Member)->FrontYaw;
				HasTurned[Member] |= Member->FindComponentByClass<UVHGazing>()->Gaze.Target == Player &&
					Off(Head, Member, Player) < Off(Front, Member, Player) / 2.0;
			}
		});
	EXPECT_TEXT(Diary.States, "Gazing InGroup");
	for (const AActor* Member : House.Group->GetMembers())
	{
		EXPECT(HasTurned[Member]);
	}

	// Leave Group, and then the engine's AI Move To, down the stairs.
	AVirtualHuman* Ann = Cast<AVirtualHuman>(House.Group->AgentsInGroup[0]);
	Ann->SocialGroups->LeaveGroup();
	Cast<AAIController>(Ann->GetController())->StandInMoveTo(House.Server.At(0.0, 0.0));
	int32 Walking = 0, Sideways = 0;
	House.Play(20.0,
		[&]
		{
			const bool bWalks = Ann->GetVelocity().Size() > 50.0;
			Walking += bWalks;
			Sideways += bWalks && AngleOff(Ann, Ann->GetActorLocation() + Ann->GetVelocity()) > 30.0;
			EXPECT_NEAR(FloatOf(Ann), 0.0, 0.1);
		});
	EXPECT(Ann->GetActorLocation().Equals({0.0, 0.0, 88.0}, 25.0) && Walking > 100 && Sideways < Walking / 10);
	EXPECT(House.IsGatheredUpstairs(3));
}

RUN(TwoStoreysDialogue)
{
	FHouse House;
	GiveLines(House.Group, 3, 4.0f);
	House.Group->NumberOfAgentsInConversation = 3;
	House.Group->bStartDialogue = false;
	House.PlayUntilSettled();
	EXPECT(House.IsGatheredUpstairs(3));

	// Wherever a gaze has held still for half a second, the client has the server's.
	House.Group->StartDialogue();
	std::map<const AActor*, std::pair<FMingleGaze, int32>> Held;
	int32 LooksAtSpeaker = 0;
	House.Play(16.0,
		[&]
		{
			for (const AActor* Member : House.Group->GetMembers())
			{
				const FMingleGaze& Gaze = Member->FindComponentByClass<UVHGazing>()->Gaze;
				auto& [Earlier, Since] = Held[Member];
				if (GazeGap(Gaze, Earlier) > 0.2 || Gaze.Target != Earlier.Target)
				{
					Earlier = Gaze;
					Since = House.Server.Frames;
				}
				if (House.Server.Frames - Since > 30)
				{
					const FMingleGaze& Copy = House.OnClient(Member)->FindComponentByClass<UVHGazing>()->Gaze;
					EXPECT_NEAR(GazeGap(Copy, Gaze), 0.0, 1.0);
					EXPECT(Copy.Target == House.OnClient(Gaze.Target.Get()));
					LooksAtSpeaker += Gaze.Target && Gaze.Target == House.Group->GetSpeaker();
				}
			}
		});
	EXPECT(LooksAtSpeaker > 50);
	EXPECT_TEXT(House.Heard->Lines, "0( 0) 1( 1) 2( 2) end");
	EXPECT(House.Client.Level.SoundsCutOff == 0);
}

RUN(TwoStoreysSpawnAsGroup)
{
	FHouse House;
	House.Group->bSpawnAsGroup = true;
	House.Group->GroupSize = 4;
	House.Group->VHTypes = {AVirtualHuman::StaticClass(), FHouse::MetaHumanClass()};
	House.Play(Frame);
	EXPECT(House.IsGatheredUpstairs(4));

	// Together down the stairs, to the spot right below.
	House.Group->MoveTo(House.Server.At(800.0, 850.0));
	for (int32 Second = 0; Second == 0 || (Second < 90 && House.Group->IsWalking()); ++Second)
	{
		House.Play(1.0, [&] { House.CheckFeet(); });
	}
	House.PlayUntilSettled();
	EXPECT(House.Group->GetActorLocation().Equals(House.Server.At(800.0, 850.0), 15.0));
	for (const AActor* Member : House.Group->GetMembers())
	{
		EXPECT(House.StepsTrodden[Member] > 0 && Member->GetActorLocation().Z < 100.0);
		EXPECT(House.OnClient(Member)->GetActorLocation().Equals(Member->GetActorLocation(), 1.0));
	}
}
