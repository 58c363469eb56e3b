#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "MingleNetGaze.h"
#include "MingleTypes.h"
#include "VHGazing.generated.h"

class USceneComponent;
class UVHSocialGroups;

/** Says where an agent looks, for an animation graph. Its actor needs a VHSocialGroups component too. */
UCLASS(ClassGroup = (Mingle), meta = (BlueprintSpawnableComponent, DisplayName = "VHGazing"))
class MINGLERUNTIME_API UVHGazing : public UActorComponent
{
	GENERATED_BODY()

public:
	UVHGazing();

	/** Looks at a point until Stop Gazing. */
	UFUNCTION(BlueprintCallable, Category = "Gazing")
	void GazeTo(FVector Location);

	/** Follows an actor until Stop Gazing, or until it is gone. Agents and players are looked in the eyes. */
	UFUNCTION(BlueprintCallable, Category = "Gazing")
	void GazeToActor(AActor* Actor);

	/** Looks straight ahead, at nobody, until Stop Gazing. */
	UFUNCTION(BlueprintCallable, Category = "Gazing")
	void GazeAhead();

	/** Lets the agent choose where to look again. */
	UFUNCTION(BlueprintCallable, Category = "Gazing")
	void StopGazing();

	/** Each part's share of the turn toward the gaze's location. Together they make 1. */
	UFUNCTION(BlueprintPure, Category = "Gazing")
	void GetWeights(float& Torso, float& Head, float& Eyes) const;

	/** The socket or bone at which others look, and from which the voice comes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Gazing")
	FName HeadSocket = TEXT("head");

	/** On a client it follows the server's, to the nearest degree and about a tenth of a second later. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Category = "Gazing")
	FMingleGaze Gaze;

	/** The actor's component that has the head socket, if any. */
	USceneComponent* FindHead() const;

	/** The space of the gaze's turns, in the world: X is the body's front, and Z is up. */
	FQuat GetBodyRotation() const;

	/** The gaze with the agent's nod and the turn of its shoulders added. The eyes stay on their target. */
	FMingleGaze GetGazeWithBodyLanguage() const;

	/** Has a component turn with the torso and the head, for a body without a skeleton. At rest it faces along X. */
	void SetHeadPivot(USceneComponent* Pivot);

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

protected:
	virtual void BeginPlay() override;

private:
	friend class FMingleGazes;
	friend class UVHSocialGroups;

	/** Once a frame on the server. */
	void Publish(const FMingleGaze& Latest, float DeltaTime);

	/** Once a frame on a client. */
	void Interpolate(float DeltaTime);

	/** What every machine does with its Gaze. */
	void Show();

	UPROPERTY(Transient, Replicated)
	FMingleNetGaze NetGaze;

	TWeakObjectPtr<UVHSocialGroups> Agent;
	TWeakObjectPtr<USceneComponent> HeadPivot;

	/** The results of searches that would otherwise be made on every frame. */
	mutable TWeakObjectPtr<USceneComponent> KnownHead;
	TWeakObjectPtr<AActor> KnownTarget;
	TWeakObjectPtr<UVHGazing> TargetGazing;

	float SecondsToNextUpdate = 0.0f;
	uint8 BlinksShown = 0;
	bool bHasInterpolated = false;
};
