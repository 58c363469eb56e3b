#pragma once

#include "CoreMinimal.h"
#include "MingleEnums.h"
#include "Subsystems/WorldSubsystem.h"
#include "Templates/PimplPtr.h"
#include "MingleSubsystem.generated.h"

class APlayerController;
class ASocialGroup;
class FMingleSession;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleGroupSignature, ASocialGroup*, Group);

/** Owns a game world's simulation, and exchanges poses, orders and events with it once a frame. */
UCLASS()
class MINGLERUNTIME_API UMingleSubsystem : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	/** Reports whether a player speaks. The groups that they have joined yield the floor and look at them. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Players")
	void SetUserSpeaking(APlayerController* Player, bool bSpeaking);

	/** Changes how much room agents give a player. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Players")
	void SetUserPresence(APlayerController* Player, EMinglePresence Presence);

	/** Agents further than this many centimetres from every player think less often. 0 gives full detail. */
	UFUNCTION(BlueprintCallable, Category = "Mingle")
	void SetDetailDistance(float Distance);

	/** Reports whether the view of a panorama scrolls. While it does, nobody walks faster than Scrolling Speed. */
	UFUNCTION(BlueprintCallable, Category = "Mingle")
	void SetScrolling(bool bScrolling);

	/** Every group in play, including those that mingling agents have made. */
	UFUNCTION(BlueprintPure, Category = "Mingle")
	TArray<ASocialGroup*> GetGroups() const;

	/** The whole simulation as bytes, to keep in a save game. Empty on a client. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Save Games")
	TArray<uint8> SaveSnapshot();

	/**
	 * Puts every agent and group back as it was saved, at the end of the frame.
	 * @return False, with nothing changed, if the bytes are damaged or this is a client.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Save Games")
	bool LoadSnapshot(const TArray<uint8>& Snapshot);

	/** Mingling agents have made a group, whose members are about to be announced. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle")
	FMingleGroupSignature OnGroupFormed;

	/** A group that mingling agents made has broken up, and is about to be destroyed. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle")
	FMingleGroupSignature OnGroupEnded;

	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void Deinitialize() override;
	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const override;

private:
	friend class ASocialGroup;
	friend class FMingleSession;

	TPimplPtr<FMingleSession> Session;
	/** Kept on clients too, where there is no simulation but lines still play. */
	TArray<TWeakObjectPtr<ASocialGroup>> GroupsInPlay;
};
