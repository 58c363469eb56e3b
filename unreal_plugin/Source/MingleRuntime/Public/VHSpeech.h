#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "VHSpeech.generated.h"

class FMingleFaceClip;
class UAudioComponent;
class USoundAttenuation;
class USoundBase;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FMingleSpeechStartedSignature, const FString&, AnimationFile, UAudioComponent*, Audio);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleSpeechEndedSignature, bool, bInterrupted);

/** An agent's voice: plays the lines that its group gives it, on every machine. */
UCLASS(ClassGroup = (Mingle), meta = (BlueprintSpawnableComponent, DisplayName = "VHSpeech"))
class MINGLERUNTIME_API UVHSpeech : public UActorComponent
{
	GENERATED_BODY()

public:
	/** How the voice fades with distance. With none, each sound's own settings apply, or else it fades out by 20 m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Speech")
	TObjectPtr<USoundAttenuation> Attenuation;

	/** A line begins. Audio plays next, so bind to it now. It is none if there is nothing to hear. */
	UPROPERTY(BlueprintAssignable, Category = "Speech")
	FMingleSpeechStartedSignature OnSpeechStarted;

	/** The line is over, or has been cut short. */
	UPROPERTY(BlueprintAssignable, Category = "Speech")
	FMingleSpeechEndedSignature OnSpeechEnded;

protected:
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	friend class FMingleLinePlayer;

	void Begin(USoundBase* Sound, const FString& AnimationFile, const TSharedPtr<FMingleFaceClip>& FaceClip);

	/** With bLetsSoundFinish, the last of the sound is still heard. */
	void End(bool bInterrupted, bool bLetsSoundFinish = false);

	/** A component that is ready to play, or none if there is nothing to hear. */
	UAudioComponent* MakeVoice(USoundBase* Sound) const;

	TWeakObjectPtr<UAudioComponent> Voice;
	bool bInLine = false;
};
