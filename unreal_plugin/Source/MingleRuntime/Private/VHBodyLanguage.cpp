#include "VHBodyLanguage.h"

#include "Components/AudioComponent.h"
#include "GameFramework/Actor.h"
#include "Library/MingleErrors.h"
#include "Net/UnrealNetwork.h"
#include "Session/MingleSession.h"
#include "VHSocialGroups.h"

UVHBodyLanguage::UVHBodyLanguage()
{
	SetIsReplicatedByDefault(true);
}

void UVHBodyLanguage::ReportLoudness(float Loudness)
{
	FMingleSession::OrderAgent(GetOwner(), TEXT("Report Loudness"),
		[Loudness](FMingleSession& Session, uint64 Id) { return Session.Expressions.ReportLoudness(Id, Loudness); });
}

void UVHBodyLanguage::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UVHBodyLanguage, NetExpression);
}

void UVHBodyLanguage::BeginPlay()
{
	Super::BeginPlay();
	if (UVHSocialGroups* Agent = GetOwner()->FindComponentByClass<UVHSocialGroups>())
	{
		Agent->BodyLanguage = this;
	}
	else
	{
		Mingle::Warn(
			GetOwner(), TEXT("VHBodyLanguage does nothing by itself. Add a VHSocialGroups component to this actor."));
	}
}

void UVHBodyLanguage::Publish(const FMingleExpression& Latest, double CueTime, float DeltaTime)
{
	// Twice the rate of the gaze, so that each dip of a nod and each syllable has several updates.
	constexpr float SecondsBetweenUpdates = 0.05f;
	const bool bCueBegins = Latest.Cue != EMingleExpressionCue::None && CueTime != LastCueTime;
	SecondsToNextUpdate -= DeltaTime;
	if (SecondsToNextUpdate <= 0.0f || bCueBegins)
	{
		SecondsToNextUpdate = SecondsBetweenUpdates;
		NetExpression.Pack(Latest);
	}
	Expression = Latest;
	if (bCueBegins)
	{
		LastCueTime = CueTime;
		++NetExpression.Cues;
		OnCue.Broadcast(Latest.Cue, Latest.CueStrength, Latest.CueTarget);
	}
}

void UVHBodyLanguage::Interpolate(float DeltaTime)
{
	NetExpression.BlendInto(Expression, DeltaTime);
	const bool bCueBegins = Expression.Cue != EMingleExpressionCue::None && CuesShown != NetExpression.Cues;
	CuesShown = NetExpression.Cues;
	if (bCueBegins)
	{
		OnCue.Broadcast(Expression.Cue, Expression.CueStrength, Expression.CueTarget);
	}
}

void UVHBodyLanguage::Listen(UAudioComponent& Audio)
{
	if (FMingleSession::Of(*this))
	{
		Audio.OnAudioSingleEnvelopeValueNative.AddUObject(this, &UVHBodyLanguage::HandleEnvelope);
	}
}

void UVHBodyLanguage::HandleEnvelope(const UAudioComponent* Audio, const USoundWave* Wave, const float Envelope)
{
	ReportLoudness(FMath::Clamp(Envelope, 0.0f, 1.0f));
}
