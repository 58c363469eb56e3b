#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "MingleFaceTypes.h"
#include "VHFaceAnimation.generated.h"

class FMingleFaceClip;
class UAudioComponent;
class USoundWave;
class UVHBodyLanguage;

/**
 * Moves an agent's face as it speaks, on every machine that shows it. It plays the line's Animation File in step with
 * the sound. With no file it plays the visemes of the sound, or else opens the mouth with the sound's loudness.
 */
UCLASS(ClassGroup = (Mingle), meta = (BlueprintSpawnableComponent, DisplayName = "VHFaceAnimation"))
class MINGLERUNTIME_API UVHFaceAnimation : public UActorComponent
{
	GENERATED_BODY()

public:
	/**
	 * Animates speech that is not a line of a group's dialogue. Call it just before you play Audio.
	 * @param AnimationFile A path from the project's Content folder. With none, the mouth follows the loudness.
	 * @param Audio With none, the file plays from now.
	 */
	UFUNCTION(BlueprintCallable, Category = "Face Animation")
	void PlayAnimation(const FString& AnimationFile, UAudioComponent* Audio);

	/** Lets the face come to rest. */
	UFUNCTION(BlueprintCallable, Category = "Face Animation")
	void StopAnimation();

	UFUNCTION(BlueprintPure, Category = "Face Animation")
	EMingleFaceDriver GetDriver() const;

	/** The face as it is now: a weight from 0 to 1 for each shape, in the order of Get Shape Names. */
	UFUNCTION(BlueprintPure, Category = "Face Animation")
	void GetWeights(EMingleFaceShapes Shapes, TArray<float>& Weights) const;

	/** The face as one value, from 0 for shut to 1 for an open "ah", as for a jaw bone. */
	UFUNCTION(BlueprintPure, Category = "Face Animation")
	float GetMouthOpen() const;

	UFUNCTION(BlueprintPure, Category = "Face Animation")
	static TArray<FName> GetShapeNames(EMingleFaceShapes Shapes);

protected:
	virtual void BeginPlay() override;

private:
	friend class UVHSpeech;

	/** Either may be null. The engine reports only to what was bound before a sound plays, so Audio must not yet. */
	void Begin(const TSharedPtr<FMingleFaceClip>& InClip, UAudioComponent* Audio);

	void HandleEnvelope(const UAudioComponent* Audio, const USoundWave* Wave, const float Envelope);
	void HandlePlaybackPercent(const UAudioComponent* Audio, const USoundWave* Wave, const float Percent);

	/** In audio time, which stops for a pause but is not dilated. Every time below is on this clock. */
	double Now() const;

	/** How much of the face is the clip's, from 0 to 1. */
	double GetClipBlend() const;

	/** The mouth where there is no clip. */
	float GetPlainMouth() const;

	TSharedPtr<FMingleFaceClip> Clip;
	TWeakObjectPtr<UAudioComponent> Voice;
	TWeakObjectPtr<UVHBodyLanguage> BodyLanguage;

	/** When the clip's first frame was heard. */
	double StartTime = 0.0;

	/** When it was stopped, or else -1. */
	double StopTime = -1.0;

	/** The voice's last level, as a share of its loudest, and when that was reported. */
	float Level = 0.0f;
	float Loudest = 0.0f;
	double LevelTime = -1.0;
};
