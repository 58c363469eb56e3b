#include "VHGazing.h"

#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"
#include "Level/MingleSmoothing.h"
#include "Library/MingleErrors.h"
#include "Net/UnrealNetwork.h"
#include "Session/MingleSession.h"
#include "VHBodyLanguage.h"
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
	if (KnownHead.IsValid() && KnownHead->DoesSocketExist(HeadSocket))
	{
		return KnownHead.Get();
	}
	for (UActorComponent* Component : GetOwner()->GetComponents())
	{
		USceneComponent* Scene = Cast<USceneComponent>(Component);
		if (Scene && Scene->DoesSocketExist(HeadSocket))
		{
			KnownHead = Scene;
			return Scene;
		}
	}
	return nullptr;
}

FQuat UVHGazing::GetBodyRotation() const
{
	const double FrontYaw = Agent.IsValid() ? Agent->FrontYaw : 0.0;
	return FRotator(0.0, GetOwner()->GetActorRotation().Yaw + FrontYaw, 0.0).Quaternion();
}

FMingleGaze UVHGazing::GetGazeWithBodyLanguage() const
{
	FMingleGaze Whole = Gaze;
	if (const UVHBodyLanguage* BodyLanguage = Agent.IsValid() ? Agent->BodyLanguage.Get() : nullptr)
	{
		const FMingleExpression& Expression = BodyLanguage->Expression;
		Whole.Torso.Yaw += Expression.ShoulderYaw;
		Whole.Head.Yaw -= Expression.ShoulderYaw;
		Whole.Head.Pitch += Expression.Nod;
		Whole.Eyes.Pitch -= Expression.Nod;
	}
	return Whole;
}

void UVHGazing::SetHeadPivot(USceneComponent* Pivot)
{
	HeadPivot = Pivot;
}

void UVHGazing::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UVHGazing, NetGaze);
}

void UVHGazing::BeginPlay()
{
	Super::BeginPlay();
	Agent = GetOwner()->FindComponentByClass<UVHSocialGroups>();
	if (Agent.IsValid())
	{
		Agent->Gazing = this;
	}
	else
	{
		Mingle::Warn(
			GetOwner(), TEXT("VHGazing looks at nothing by itself. Add a VHSocialGroups component to this actor."));
	}
}

void UVHGazing::Publish(const FMingleGaze& Latest, float DeltaTime)
{
	constexpr float SecondsBetweenUpdates = 0.1f;
	if (Latest.Blink > 0.0f && Gaze.Blink <= 0.0f)
	{
		++NetGaze.Blinks;
	}
	SecondsToNextUpdate -= DeltaTime;
	if (SecondsToNextUpdate <= 0.0f)
	{
		SecondsToNextUpdate = SecondsBetweenUpdates;
		NetGaze.Pack(Latest);
	}
	Gaze = Latest;
	Show();
}

void UVHGazing::Interpolate(float DeltaTime)
{
	// In seconds: about half the time between updates, and the time in which the lids open again.
	constexpr double Lag = 0.06;
	constexpr float BlinkLength = 0.2f;

	NetGaze.BlendInto(Gaze, bHasInterpolated ? FMingleSmoothing::BlendFor(DeltaTime, Lag) : 1.0);
	const bool bBlinks = bHasInterpolated && BlinksShown != NetGaze.Blinks;
	Gaze.Blink = bBlinks ? 1.0f : FMath::Max(Gaze.Blink - DeltaTime / BlinkLength, 0.0f);
	BlinksShown = NetGaze.Blinks;
	bHasInterpolated = true;
	Show();
}

void UVHGazing::Show()
{
	AActor* Target = Gaze.Target;
	if (Target != KnownTarget.Get())
	{
		KnownTarget = Target;
		TargetGazing = Target ? Target->FindComponentByClass<UVHGazing>() : nullptr;
	}
	// The library knows only a body's height; the skeleton knows where the head is.
	if (const USceneComponent* Theirs = Target && TargetGazing.IsValid() ? TargetGazing->FindHead() : nullptr)
	{
		Gaze.Location = Theirs->GetSocketLocation(TargetGazing->HeadSocket);
	}
	if (HeadPivot.IsValid())
	{
		const FMingleGaze Whole = GetGazeWithBodyLanguage();
		HeadPivot->SetRelativeRotation(Whole.Torso.Quaternion() * Whole.Head.Quaternion());
	}
}
