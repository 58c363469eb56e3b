#include "VHGazing.h"

#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"
#include "Library/MingleErrors.h"
#include "Net/UnrealNetwork.h"
#include "Session/MingleSession.h"
#include "VHSocialGroups.h"

UVHGazing::UVHGazing()
{
	SetIsReplicatedByDefault(true);
}

void UVHGazing::GazeTo(FVector Location)
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Gaze To"),
		[Location](FMingleSession& Session, uint64 Id) { return Session.Gazes.GazeAt(Id, Location); });
}

void UVHGazing::GazeToActor(AActor* Actor)
{
	if (!Actor)
	{
		Mingle::Warn(GetOwner(), TEXT("Gaze To Actor was given no actor."));
		return;
	}
	FMingleSession::OrderAgent(GetOwner(), TEXT("Gaze To Actor"),
		[Target = TWeakObjectPtr<AActor>(Actor)](FMingleSession& Session, uint64 Id)
		{ return Target.IsValid() ? Session.Gazes.GazeAt(Id, *Target.Get()) : Session.Gazes.Release(Id); });
}

void UVHGazing::GazeAhead()
{
	FMingleSession::OrderAgent(
		GetOwner(), TEXT("Gaze Ahead"), [](FMingleSession& Session, uint64 Id) { return Session.Gazes.GazeAhead(Id); });
}

void UVHGazing::StopGazing()
{
	FMingleSession::OrderAgent(
		GetOwner(), TEXT("Stop Gazing"), [](FMingleSession& Session, uint64 Id) { return Session.Gazes.Release(Id); });
}

void UVHGazing::GetWeights(float& Torso, float& Head, float& Eyes) const
{
	const auto AngleOf = [](const FRotator& Turn)
	{ return static_cast<float>(FMath::Sqrt(Turn.Yaw * Turn.Yaw + Turn.Pitch * Turn.Pitch)); };
	// With no turn to share, the eyes have it all. The floor keeps the shares from jumping near there.
	const float Total = FMath::Max(AngleOf(Gaze.Torso) + AngleOf(Gaze.Head) + AngleOf(Gaze.Eyes), 1.0f);
	Torso = AngleOf(Gaze.Torso) / Total;
	Head = AngleOf(Gaze.Head) / Total;
	Eyes = 1.0f - Torso - Head;
}

USceneComponent* UVHGazing::FindHead() const
{
	for (UActorComponent* Component : GetOwner()->GetComponents())
	{
		USceneComponent* Scene = Cast<USceneComponent>(Component);
		if (Scene && Scene->DoesSocketExist(HeadSocket))
		{
			return Scene;
		}
	}
	return nullptr;
}

void UVHGazing::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UVHGazing, Gaze);
}

void UVHGazing::BeginPlay()
{
	Super::BeginPlay();
	if (!GetOwner()->FindComponentByClass<UVHSocialGroups>())
	{
		Mingle::Warn(
			GetOwner(), TEXT("VHGazing looks at nothing by itself. Add a VHSocialGroups component to this actor."));
	}
}
