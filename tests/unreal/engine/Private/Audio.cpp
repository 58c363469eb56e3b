#include "Components/AudioComponent.h"
#include "Engine/AssetManager.h"
#include "Engine/StreamableManager.h"
#include "GameFramework/Actor.h"
#include "Kismet/GameplayStatics.h"
#include "Sound/SoundBase.h"
#include "StandIn.h"

namespace
{
std::map<FString, USoundBase*> Disk;
std::vector<std::weak_ptr<FStreamableHandle>> Handles;
}

void StandIn::AddSound(const FString& Path, float Seconds, bool bOpenEnded)
{
	USoundBase* Sound = Disk[Path] = Cast<USoundBase>(Create(USoundBase::StaticClass(), nullptr, Path));
	Sound->StandInSeconds = Seconds;
	Sound->bStandInOpenEnded = bOpenEnded;
}

UObject* StandIn::FindAsset(const FString& Path)
{
	for (const std::weak_ptr<FStreamableHandle>& Weak : Handles)
	{
		const std::shared_ptr<FStreamableHandle> Handle = Weak.lock();
		if (Handle && Handle->HasLoadCompleted() && Handle->StandInPaths.Contains(FSoftObjectPath(Path)))
		{
			return Disk[Path];
		}
	}
	return nullptr;
}

FStreamableManager& UAssetManager::GetStreamableManager()
{
	static FStreamableManager Manager;
	return Manager;
}

TSharedPtr<FStreamableHandle> FStreamableManager::RequestAsyncLoad(
	TArray<FSoftObjectPath> TargetsToStream, FStreamableDelegate)
{
	StandIn::Require(!TargetsToStream.IsEmpty(), "nothing was asked to be loaded");
	++StandIn::Process().LoadRequests;
	const TSharedPtr<FStreamableHandle> Handle =
		MakeShared<FStreamableHandle>(TargetsToStream, StandIn::Process().FramesToLoad);
	Handles.push_back(Handle.StandIn);
	return Handle;
}

void StandIn::TickLoading()
{
	for (const std::weak_ptr<FStreamableHandle>& Weak : Handles)
	{
		if (const std::shared_ptr<FStreamableHandle> Handle = Weak.lock())
		{
			--Handle->StandInFramesLeft;
		}
	}
}

double UGameplayStatics::GetAudioTimeSeconds(const UObject* WorldContextObject)
{
	return WorldContextObject->GetWorld()->StandInLevel->AudioTime;
}

UAudioComponent* UGameplayStatics::SpawnSoundAttached(USoundBase* Sound, USceneComponent* AttachToComponent,
	FName AttachPointName, FVector, FRotator, EAttachLocation::Type, bool, float, float, float, USoundAttenuation*)
{
	StandIn::FLevel& Level = *AttachToComponent->GetWorld()->StandInLevel;
	if (Level.NetMode == NM_DedicatedServer)
	{
		return nullptr;
	}
	UAudioComponent* Voice = NewObject<UAudioComponent>(AttachToComponent->GetOwner());
	Voice->StandInAudio = {Sound->GetName(), AttachPointName, Sound->StandInSeconds};
	Level.Voices.push_back(Voice);
	return Voice;
}

void StandIn::TickAudio(FLevel& Level, float Seconds)
{
	Level.AudioTime += Seconds;
	for (const TWeakObjectPtr<UAudioComponent>& Voice : Level.Voices)
	{
		if (Voice.IsValid() && (Voice->StandInAudio.SecondsLeft -= Seconds) <= 0.0)
		{
			Voice->Stop();
		}
	}
	std::erase(Level.Voices, nullptr);
}
