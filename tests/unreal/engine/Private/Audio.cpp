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

class FAudioDevice
{
};

FAudioDevice* UWorld::GetAudioDeviceRaw() const
{
	static FAudioDevice Device;
	return GetNetMode() == NM_DedicatedServer ? nullptr : &Device;
}

void UGameplayStatics::PrimeSound(USoundBase* InSound)
{
	InSound->bStandInPrimed = true;
}

void UAudioComponent::Play()
{
	if (StandInSound && GetWorld()->GetAudioDeviceRaw())
	{
		// A sound begins a buffer late, and later still if its first chunk must be read from the disk.
		const double Delay = StandInSound->bStandInPrimed ? 0.04 : 0.1;
		StandInAudio.Sound = StandInSound->GetName();
		StandInAudio.Socket = StandInScene.ParentSocket;
		StandInAudio.SecondsLeft = StandInSound->StandInSeconds + Delay;
		StandInAudio.bReportsEnvelope = StandInAudio.bEnvelopeBound;
		GetWorld()->StandInLevel->Voices.push_back(this);
	}
}

void UAudioComponent::Stop()
{
	GetWorld()->StandInLevel->SoundsCutOff += IsPlaying();
	StandInAudio.SecondsLeft = 0.0;
	if (bAutoDestroy)
	{
		DestroyComponent();
	}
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
