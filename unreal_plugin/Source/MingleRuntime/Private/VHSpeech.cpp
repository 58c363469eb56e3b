#include "VHSpeech.h"

#include "Components/AudioComponent.h"
#include "GameFramework/Actor.h"
#include "Kismet/GameplayStatics.h"
#include "Level/MingleLifetime.h"
#include "Sound/SoundAttenuation.h"
#include "VHGazing.h"

void UVHSpeech::Begin(USoundBase* Sound, const FString& AnimationFile)
{
	// On a client, the group that this agent has just left may not have been heard from yet.
	End(true);

	const UVHGazing* Gazing = GetOwner()->FindComponentByClass<UVHGazing>();
	USceneComponent* Head = Gazing ? Gazing->FindHead() : nullptr;
	USceneComponent* Source = Head ? Head : GetOwner()->GetRootComponent();
	if (Sound && Source)
	{
		Voice = UGameplayStatics::SpawnSoundAttached(Sound, Source, Head ? Gazing->HeadSocket : FName(),
			FVector::ZeroVector, FRotator::ZeroRotator, EAttachLocation::KeepRelativeOffset, true, 1.0f, 1.0f, 0.0f,
			Attenuation);
	}
	bInLine = true;
	OnSpeechStarted.Broadcast(AnimationFile, Voice.Get());
}

void UVHSpeech::End(bool bInterrupted)
{
	if (UAudioComponent* Audio = Voice.Get())
	{
		Audio->Stop();
	}
	Voice.Reset();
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
