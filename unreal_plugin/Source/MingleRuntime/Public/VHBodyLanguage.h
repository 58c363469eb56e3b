#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "MingleNetExpression.h"
#include "VHBodyLanguage.generated.h"

class UAudioComponent;
class USoundWave;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FMingleCueSignature, EMingleExpressionCue, Cue, float, Strength, AActor*, Target);

/** Gives an agent's nods, gestures and posture, for an animation graph. Its actor needs a VHSocialGroups too. */
UCLASS(ClassGroup = (Mingle), meta = (BlueprintSpawnableComponent, DisplayName = "VHBodyLanguage"))
class MINGLERUNTIME_API UVHBodyLanguage : public UActorComponent
{
	GENERATED_BODY()

public:
	UVHBodyLanguage();

	/**
	 * Reports how loud the agent's voice is, from 0 to 1, so that beats fall on its peaks and listeners nod in its
	 * pauses. Call it on every frame of a sound that you play yourself. VHSpeech does it for a dialogue's lines.
	 */
	UFUNCTION(BlueprintCallable, Category = "Body Language")
	void ReportLoudness(float Loudness);

	/** On a client it follows the server's, a little later and more coarsely. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Category = "Body Language")
	FMingleExpression Expression;

	/** A cue begins: play a montage, scaled by Strength. Target is whom a greeting or a farewell is for. */
	UPROPERTY(BlueprintAssignable, Category = "Body Language")
	FMingleCueSignature OnCue;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

protected:
	virtual void BeginPlay() override;

private:
	friend class FMingleExpressions;
	friend class UVHSocialGroups;
	friend class UVHSpeech;

	/** Once a frame on the server. CueTime is when the cue began, which tells one cue from the next. */
	void Publish(const FMingleExpression& Latest, double CueTime, float DeltaTime);

	/** Once a frame on a client. */
	void Interpolate(float DeltaTime);

	/** Has the server report the loudness of a sound that is about to play. */
	void Listen(UAudioComponent& Audio);
	void HandleEnvelope(const UAudioComponent* Audio, const USoundWave* Wave, const float Envelope);

	UPROPERTY(Transient, Replicated)
	FMingleNetExpression NetExpression;

	double LastCueTime = -1.0;
	float SecondsToNextUpdate = 0.0f;
	uint8 CuesShown = 0;
};
