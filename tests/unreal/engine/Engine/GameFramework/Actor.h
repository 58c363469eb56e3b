// Evidence: GetActorNameOrLabel and GetActorEyesViewPoint in SUSS; HasActorBegunPlay in VRE; the rest in ALS, Cesium
// and Flow; public game code for IsActorBeingDestroyed and IsRootComponentMovable.
#pragma once

#include "Engine/EngineTypes.h"
#include "UObject/Object.h"

class APawn;
class UActorComponent;
class ULevel;
class USceneComponent;
struct FHitResult;

class AActor : public UObject
{
	STAND_IN_CLASS(AActor, UObject)

	FString GetActorNameOrLabel() const { return GetName(); }
#if WITH_EDITOR
	void SetActorLabel(const FString& NewActorLabel) {}
#endif
	ULevel* GetLevel() const { return StandInActor.Level; }
	USceneComponent* GetRootComponent() const { return RootComponent; }
	bool SetRootComponent(USceneComponent* NewRootComponent);
	const TArray<UActorComponent*>& GetComponents() const { return StandInActor.Components; }
	template <typename T>
	T* FindComponentByClass() const
	{
		return static_cast<T*>(StandInFind(T::StaticClass()));
	}

	FTransform GetActorTransform() const;
	FVector GetActorLocation() const { return GetActorTransform().GetLocation(); }
	FRotator GetActorRotation() const { return GetActorTransform().Rotator(); }
	bool SetActorLocationAndRotation(FVector NewLocation, FRotator NewRotation, bool bSweep = false,
		FHitResult* OutSweepHitResult = nullptr, ETeleportType Teleport = ETeleportType::None);
	bool SetActorLocation(const FVector& NewLocation)
	{
		return SetActorLocationAndRotation(NewLocation, GetActorRotation());
	}
	bool SetActorRotation(FRotator NewRotation) { return SetActorLocationAndRotation(GetActorLocation(), NewRotation); }
	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const;

	virtual void OnConstruction(const FTransform& Transform) {}
	void FinishSpawning(const FTransform& Transform);
	bool HasActorBegunPlay() const { return StandInActor.bBegunPlay; }
	bool Destroy();
	bool IsActorBeingDestroyed() const { return StandInActor.bDestroying; }
	AActor* GetAttachParentActor() const;
	bool IsRootComponentMovable() const;
	virtual FVector GetVelocity() const;

	ENetMode GetNetMode() const;
	bool GetIsReplicated() const { return bReplicates; }
	bool IsReplicatingMovement() const { return StandInActor.bReplicatesMovement; }
	void SetReplicatingMovement(bool bInReplicateMovement) { StandInActor.bReplicatesMovement = bInReplicateMovement; }
	virtual void ForceNetUpdate() {}

	// Names that a subclass must not hide.
	TObjectPtr<AActor> Owner;
	TArray<TObjectPtr<AActor>> Children;
	TArray<FName> Tags;
	TArray<FName> Layers;

	UObject* StandInFind(UClass* Class) const;
	void StandInBeginPlay();
	void StandInEndPlay(EEndPlayReason::Type Reason);
	struct
	{
		TArray<UActorComponent*> Components = {};
		/** What a Blueprint does on Begin Play. */
		std::function<void()> BeginPlayEvent;
		/** Null for the persistent level. */
		ULevel* Level;
		bool bBegunPlay;
		bool bDestroying;
		bool bReplicatesMovement;
		/** Moves that physics did not feel. */
		int32 Teleports;
	} StandInActor = {};

protected:
	virtual void BeginPlay();
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason);

	TObjectPtr<USceneComponent> RootComponent;
	bool bReplicates = false;
};
