// Evidence: Epic's reference for RemovePIEPrefix; PCGEx for the trace; SUSS for making a world; Flow, Tempo and Cesium
// for the rest; public game code for OverrideLevel, EndPlay, the overlap test and the audio device.
#pragma once

#include "Engine/EngineTypes.h"
#include "Misc/EngineVersionComparison.h"
#include "UObject/Object.h"

class AActor;
class APawn;
class APlayerController;
class AWorldSettings;
class FAudioDevice;
class ULevel;
struct FCollisionQueryParams;
struct FCollisionResponseParams;
struct FCollisionShape;
struct FHitResult;

namespace StandIn
{
struct FLevel;
}

struct FURL
{
};

struct FActorSpawnParameters
{
	ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::Undefined;
	ULevel* OverrideLevel = nullptr;
};

struct FConstPlayerControllerIterator
{
	explicit operator bool() const { return Index < StandIn.Num(); }
	void operator++() { ++Index; }
	const TWeakObjectPtr<APlayerController>* operator->() const { return &StandIn[Index]; }

	const TArray<TWeakObjectPtr<APlayerController>>& StandIn;
	int32 Index = 0;
};

class UWorld : public UObject
{
	STAND_IN_CLASS(UWorld, UObject)
	UWorld();

	static UWorld* CreateWorld(const EWorldType::Type InWorldType, bool bInformEngineOfWorld);
	void InitializeActorsForPlay(const FURL& InURL) {}
#if !UE_VERSION_OLDER_THAN(5, 5, 0)
	bool EndPlay(EEndPlayReason::Type EndPlayReason);
#endif
	void DestroyWorld(bool bInformEngineOfWorld);
	static FString RemovePIEPrefix(const FString& Source);

	UWorld* GetWorld() const final { return const_cast<UWorld*>(this); }
	ENetMode GetNetMode() const;
	AWorldSettings* GetWorldSettings() const;
	FConstPlayerControllerIterator GetPlayerControllerIterator() const;
	FAudioDevice* GetAudioDeviceRaw() const;
	bool LineTraceSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End,
		ECollisionChannel TraceChannel, const FCollisionQueryParams& Params,
		const FCollisionResponseParams& ResponseParam) const;
	bool OverlapBlockingTestByChannel(const FVector& Pos, const FQuat& Rot, ECollisionChannel TraceChannel,
		const FCollisionShape& CollisionShape, const FCollisionQueryParams& Params,
		const FCollisionResponseParams& ResponseParam) const;

	template <typename T>
	T* GetSubsystem() const
	{
		return static_cast<T*>(StandInSubsystem(T::StaticClass()));
	}
	template <typename T>
	T* SpawnActor()
	{
		return SpawnActor<T>(T::StaticClass(), FVector::ZeroVector, FRotator::ZeroRotator, {});
	}
	template <typename T>
	T* SpawnActor(
		UClass* Class, const FVector& Location, const FRotator& Rotation, const FActorSpawnParameters& Parameters)
	{
		return Cast<T>(StandInSpawn(Class, FTransform(Rotation, Location), false, Parameters.OverrideLevel));
	}
	template <typename T>
	T* SpawnActorDeferred(UClass* Class, const FTransform& Transform, AActor* Owner, APawn* Instigator,
		ESpawnActorCollisionHandlingMethod Handling)
	{
		return Cast<T>(StandInSpawn(Class, Transform, true));
	}

	UObject* StandInSubsystem(UClass* Class) const;
	UObject* StandInSpawn(UClass* Class, const FTransform& Transform, bool bDeferred, ULevel* Level = nullptr);
	std::shared_ptr<StandIn::FLevel> StandInLevel;
};
