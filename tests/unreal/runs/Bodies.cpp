// How the plugin shares an actor with the engine's own movement, collision and editor.
#include "Floors.h"
#include "Harness.h"

#include "AIController.h"
#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/CharacterMovementComponent.h"

namespace
{
AAIController* ControllerOf(const APawn* Pawn)
{
	return Cast<AAIController>(Pawn->GetController());
}

class UCharacterMoverComponent : public UActorComponent
{
	STAND_IN_CLASS(UCharacterMoverComponent, UActorComponent)
};
}

RUN(AnEngineMoveFacesTheWayThatItGoes)
{
	for (const bool bOrientsItself : {false, true})
	{
		FGame Game;
		Game.Level.bHasNavMesh = true;
		AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
		Ann->GetCharacterMovement()->bOrientRotationToMovement = bOrientsItself;
		Game.Play(1.0);
		ControllerOf(Ann)->StandInMoveTo(Game.At(0.0, 800.0));
		Game.Play(1.0);
		Game.Play(2.0, [&] { EXPECT_NEAR(Ann->GetActorRotation().Yaw, 90.0, 10.0); });
		Game.Play(6.0);
		EXPECT_NEAR(Apart(Ann, Game.At(0.0, 800.0)), 0.0, 20.0);
		EXPECT_NEAR(Ann->GetActorRotation().Yaw, 90.0, 10.0);
	}
}

RUN(TheLaterOfAnEngineMoveAndAnOrderWins)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	const ASocialGroup* Group = Game.Trio();
	AVirtualHuman* Ann = Cast<AVirtualHuman>(Group->AgentsInGroup[0]);
	Game.Play(8.0);
	ControllerOf(Ann)->StandInMoveTo(Game.At(2500.0, 0.0));
	Game.Play(3.0);
	EXPECT(!Ann->SocialGroups->GetGroup() && Ann->GetActorLocation().X > 450.0);
	Ann->SocialGroups->MoveTo(Game.At(600.0, 500.0));
	Game.Play(10.0);
	EXPECT_NEAR(Apart(Ann, Game.At(600.0, 500.0)), 0.0, 15.0);
}

RUN(TheGameMayTurnAnIdleAgent)
{
	FGame Game;
	AActor* Actors[] = {Game.Human("Ann", 0.0, 0.0), Game.BareAgent("Bob", 300.0, 0.0)->GetOwner()};
	Game.Play(1.0);
	for (AActor* Actor : Actors)
	{
		Game.Play(1.0, [&] { Actor->SetActorRotation({0.0, Actor->GetActorRotation().Yaw + 1.5, 0.0}); });
		Game.Play(1.0);
		EXPECT_NEAR(Actor->GetActorRotation().Yaw, 90.0, 0.01);
	}
}

RUN(AnInactiveAgentIsAnObstacleThatIsNotDriven)
{
	FGame Game;
	UVHSocialGroups* Agents[] = {Game.Human("Ann", 0.0, 0.0)->SocialGroups, Game.BareAgent("Bob", 300.0, 0.0)};
	for (UVHSocialGroups* Agent : Agents)
	{
		Agent->Deactivate();
		Agent->MoveTo(Agent->GetOwner()->GetActorLocation() + FVector(0.0, 500.0, 0.0));
	}
	UVHSocialGroups* Passer = Game.BareAgent("Cat", -300.0, 0.0);
	Passer->MoveTo(Game.At(700.0, 0.0));
	Game.Play(12.0, [&] { EXPECT(Apart(Passer->GetOwner(), Game.At(300.0, 0.0)) > 40.0); });
	EXPECT(Passer->Status == EMingleAgentStatus::Arrived);
	for (UVHSocialGroups* Agent : Agents)
	{
		EXPECT(Agent->GetOwner()->GetActorLocation().Y == 0.0 && Agent->GetOwner()->GetActorRotation().Yaw == 0.0);
		Agent->Activate();
	}
	Game.Play(12.0);
	EXPECT(Agents[0]->Status == EMingleAgentStatus::Arrived && Agents[1]->Status == EMingleAgentStatus::Arrived);
}

RUN_BOTH_WAYS(AnActorThatIsPlacedDirectlyStepsOnEachStairAndHasAVelocity)
{
	FGame Game;
	Game.Level.bHasNavMesh = true;
	BuildStairs(Game.Level);
	UVHSocialGroups* Agent = Game.BareAgent("MetaHuman", 0.0, 0.0);
	const AActor* Body = Agent->GetOwner();
	Agent->MoveTo({1200.0, 0.0, 180.0});
	double Worst = 0.0;
	const auto Measure = [&] { Worst = std::max(Worst, std::abs(FloatOf(Body))); };
	Game.Play(3.0, Measure);
	EXPECT_NEAR(Body->GetVelocity().X, 130.0, 15.0);
	Game.Play(12.0, Measure);
	EXPECT_NEAR(Worst, 0.0, 0.1);
	EXPECT(Body->GetActorLocation().Equals({1200.0, 0.0, 180.0}, 10.0) && Body->GetVelocity().IsNearlyZero(1.0));
}

RUN(AComponentThatTheEditorRecreatesKeepsItsAgent)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	UVHSocialGroups* Old = Game.BareAgent("Dan", 0.0, 300.0);
	AActor* Dan = Old->GetOwner();
	Group->AgentsInGroup.Add(Dan);
	Game.Play(8.0);
	const FDiary Diary(Group);

	Old->DestroyComponent();
	UVHSocialGroups* New = NewObject<UVHSocialGroups>(Dan);
	New->Traits.Extraversion = 0.5f;
	New->RegisterComponent();
	Game.Play(2.0);
	EXPECT(New->GetGroup() == Group && StandsInRing(Group, 4));
	EXPECT_TEXT(Diary.Members, "");

	New->DestroyComponent();
	Game.Play(0.1);
	EXPECT_TEXT(Diary.Members, "-Dan");
}

RUN(AVirtualHumanDoesNotBlockTheCamera)
{
	const AVirtualHuman* Human = GetDefault<AVirtualHuman>();
	EXPECT(Human->GetCapsuleComponent()->StandInResponses.StandIn[ECC_Camera] == ECR_Ignore);
	EXPECT(Human->GetMesh()->StandInResponses.StandIn[ECC_Camera] == ECR_Ignore);
}

RUN(BodiesThatCannotBeMovedAreNamed)
{
	FGame Game;
	Game.BareAgent("Statue", 0.0, 0.0)->GetOwner()->GetRootComponent()->StandInScene.bStatic = true;
	NewObject<UCharacterMoverComponent>(Game.BareAgent("Runner", 300.0, 0.0)->GetOwner());
	Game.Play(0.1);
	EXPECT_LOGGED("Statue: it cannot move. Set the Mobility of its root component to Movable.");
	EXPECT_LOGGED("Runner: Mingle cannot drive its Mover component. Turn on Moved By Game");
}

RUN(TheGameMayMoveABodyByWhatItsAgentWants)
{
	FGame Game;
	UVHSocialGroups* Agent = Game.BareAgent("Runner", 0.0, 0.0);
	AActor* Body = Agent->GetOwner();
	NewObject<UCharacterMoverComponent>(Body);
	Agent->bMovedByGame = true;
	Agent->FrontYaw = 90.0f;
	Agent->MoveTo(Game.At(-600.0, 0.0));
	Game.Play(0.5);
	EXPECT(Body->GetActorLocation() == Game.At(0.0, 0.0));
	Game.Play(10.0,
		[&]
		{
			Body->SetActorLocationAndRotation(
				Body->GetActorLocation() + Agent->WantedVelocity * Frame, {0.0, Agent->WantedYaw, 0.0});
		});
	EXPECT_NEAR(Apart(Body, Game.At(-600.0, 0.0)), 0.0, 15.0);
	EXPECT_NEAR(Body->GetActorRotation().Yaw, 90.0, 15.0);
}
