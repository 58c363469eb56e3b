#include "VHSpeech.h"

#include "Components/AudioComponent.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Level/MingleLifetime.h"
#include "Sound/SoundAttenuation.h"
#include "Sound/SoundBase.h"
#include "VHBodyLanguage.h"
#include "VHFaceAnimation.h"
#include "VHGazing.h"

void UVHSpeech::Begin(USoundBase* Sound, const FString& AnimationFile, const TSharedPtr<FMingleFaceClip>& FaceClip)
{
	// On a client, the group that this agent has just left may not have been heard from yet.
	End(true, !bInLine);

	Voice = MakeVoice(Sound);
	bInLine = true;
	// Before Play, because the engine reports a sound's loudness only to what was bound when it began.
	if (UVHFaceAnimation* Face = GetOwner()->FindComponentByClass<UVHFaceAnimation>())
	{
		Face->Begin(FaceClip, Voice.Get());
	}
	if (UVHBodyLanguage* Body = Voice.IsValid() ? GetOwner()->FindComponentByClass<UVHBodyLanguage>() : nullptr)
	{
		Body->Listen(*Voice.Get());
	}
	OnSpeechStarted.Broadcast(AnimationFile, Voice.Get());
	if (Voice.IsValid())
	{
		Voice->Play();
	}
}

UAudioComponent* UVHSpeech::MakeVoice(USoundBase* Sound) const
{
	const UVHGazing* Gazing = GetOwner()->FindComponentByClass<UVHGazing>();
	USceneComponent* Head = Gazing ? Gazing->FindHead() : nullptr;
	USceneComponent* Source = Head ? Head : GetOwner()->GetRootComponent();
	if (!Sound || !Source || !GetWorld()->GetAudioDeviceRaw())
	{
		return nullptr;
	}

	UAudioComponent* Audio = NewObject<UAudioComponent>(GetOwner());
	Audio->bAutoActivate = false;
	Audio->bAutoDestroy = true;
	Audio->bStopWhenOwnerDestroyed = true;
	Audio->SetSound(Sound);
	Audio->AttenuationSettings = Attenuation;
	if (!Attenuation && !Sound->GetAttenuationSettingsToApply())
	{
		// Full volume across a ring, and silence from 20 m.
		Audio->bOverrideAttenuation = true;
		Audio->AttenuationOverrides.AttenuationShapeExtents = FVector(300.0, 0.0, 0.0);
		Audio->AttenuationOverrides.FalloffDistance = 1700.0f;
	}
	Audio->SetupAttachment(Source, Head ? Gazing->HeadSocket : FName());
	Audio->RegisterComponent();
	return Audio;
}

void UVHSpeech::End(bool bInterrupted, bool bLetsSoundFinish)
{
	if (UVHFaceAnimation* Face = bLetsSoundFinish ? nullptr : GetOwner()->FindComponentByClass<UVHFaceAnimation>())
	{
		Face->StopAnimation();
	}
	if (!bLetsSoundFinish && Voice.IsValid())
	{
		Voice->Stop();
		Voice.Reset();
	}
	if (bInLine)
	{
		bInLine = false;
		OnSpeechEnded.Broadcast(bInterrupted);
	}
}

void UVHSpeech::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	bInLine = bInLine && Mingle::WorldGoesOn(EndPlayReason);
	End(true);
	Super::EndPlay(EndPlayReason);
}
